lineup:
  T: [1]
  V: [3, 4, 6, 7]
  M: [10, 11, 13, 9]
  S: [15, 16]
effort: 3
effort_points: {T: 1, V: 3}
penalties: [3, 4, 6]
bench: [5, 12, 18, 14]

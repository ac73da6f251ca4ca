lineup:
  T: [1]
  V: [3, 6, 4, 7]
  M: [10, 11, 13, 9]
  S: [15, 16]
effort: 5
effort_points: {V: 4, M: 3}
penalties: [3, 6, 4]
bench: [5, 12, 18, 14]

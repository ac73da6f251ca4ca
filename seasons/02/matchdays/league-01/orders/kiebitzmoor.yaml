lineup:
  T: [1]
  V: [3, 6, 16]
  M: [10, 12, 9, 21, 11, 13]
  S: [15]
effort: 3
effort_points: {T: 2, V: 2}
penalties: [3, 15, 6]
bench: [17, 18, 4, 7]

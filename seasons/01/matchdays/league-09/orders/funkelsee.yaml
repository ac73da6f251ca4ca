lineup:
  T: [1]
  V: [3, 6, 4, 5]
  M: [9, 10, 13, 14]
  S: [15, 16]
effort: 3
effort_points: {T: 1, M: 1, S: 2}
penalties: [3, 6, 9]
bench: [7, 17, 8, 18]

lineup:
  T: [1]
  V: [4, 6, 7]
  M: [9, 10, 13, 22]
  S: [15, 16, 18]
effort: 3
effort_points: {T: 1, V: 2, S: 1}
penalties: [4, 6, 7]
bench: [5, 11, 12, 14]

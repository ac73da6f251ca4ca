lineup:
  T: [1]
  V: [5, 6, 3, 7]
  M: [13, 9, 10]
  S: [15, 17, 18]
effort: 3
effort_points: {V: 1, S: 3}
penalties: [5, 6, 13]
bench: [11, 14, 8, 19]

lineup:
  T: [1]
  V: [5, 4, 6, 7]
  M: [11, 9, 10, 12]
  S: [15, 16]
effort: 5
effort_points: {V: 5, M: 2}
penalties: [15, 5, 11]
bench: [13, 17, 8, 18]

lineup:
  T: [1]
  V: [4, 6, 7]
  M: [9, 10, 13, 11]
  S: [15, 16, 17]
effort: 3
effort_points: {M: 2, S: 2}
penalties: [4, 9, 10]
bench: [18, 5, 12, 14]

lineup:
  T: [2]
  V: [3, 5, 6, 21, 4]
  M: [13, 9, 14]
  S: [16, 15]
effort: 8
effort_points: {M: 12}
penalties: [3, 13, 16]
bench: [8, 7, 12, 18]

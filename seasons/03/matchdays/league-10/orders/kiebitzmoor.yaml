lineup:
  T: [1]
  V: [3, 6, 8]
  M: [10, 12, 21, 11]
  S: [15, 16, 18]
effort: 4
effort_points: {S: 6}
penalties: [3, 6, 8]
bench: [9, 13, 5, 14]

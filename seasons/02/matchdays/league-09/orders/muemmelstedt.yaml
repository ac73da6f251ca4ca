lineup:
  T: [2]
  V: [3, 6, 4, 8]
  M: [13, 11, 10, 14]
  S: [16, 17]
effort: 3
effort_points: {S: 4}
home_points: {M: 10}
penalties: [3, 13, 16]
bench: [15, 7, 12, 18]

lineup:
  T: [1]
  V: [3, 4, 7, 8]
  M: [9, 12, 10]
  S: [15, 16, 17]
effort: 4
effort_points: {M: 6}
home_points: {S: 10}
penalties: [9, 3, 12]
bench: [11, 13, 18, 14]

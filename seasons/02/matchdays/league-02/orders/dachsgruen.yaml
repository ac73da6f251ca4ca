lineup:
  T: [1]
  V: [3, 6, 5, 7]
  M: [9, 10, 11]
  S: [15, 17, 16]
effort: 4
effort_points: {M: 6}
home_points: {S: 10}
penalties: [9, 3, 15]
bench: [13, 8, 12, 14]
training: [18]

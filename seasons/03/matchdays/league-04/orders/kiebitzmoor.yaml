lineup:
  T: [1]
  V: [6, 8, 7]
  M: [10, 12, 21, 9, 11, 13]
  S: [16]
effort: 9
effort_points: {M: 13}
home_points: {M: 4, S: 6}
penalties: [6, 8, 10]
bench: [14, 4, 5, 17]
training: [18]

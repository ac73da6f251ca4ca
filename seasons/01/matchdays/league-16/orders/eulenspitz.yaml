lineup:
  T: [2]
  V: [6, 7, 18]
  M: [11, 9, 13, 10]
  S: [15, 16, 17]
effort: 7
effort_points: {T: 2, V: 4, M: 4}
home_points: {M: 10}
penalties: [15, 11, 9]
bench: [14, 19, 20]
training: [13, 4]

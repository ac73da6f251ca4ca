lineup:
  T: [2]
  V: [6, 4, 7]
  M: [9, 10, 11, 21]
  S: [15, 16, 17]
effort: 5
effort_points: {T: 1, M: 6}
home_points: {M: 10}
penalties: [6, 9, 10]
bench: [18, 14, 19, 20]
training: [13]

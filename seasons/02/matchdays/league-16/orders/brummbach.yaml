lineup:
  T: [1]
  V: [3, 5, 21, 4]
  M: [10, 11, 13]
  S: [15, 17, 18]
effort: 7
effort_points: {M: 7, S: 3}
penalties: [3, 10, 11]
bench: [14, 7, 19, 20]
training: [21]

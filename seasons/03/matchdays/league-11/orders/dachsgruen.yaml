lineup:
  T: [2]
  V: [3, 4, 6, 8, 5]
  M: [9, 11, 1, 20]
  S: [18]
effort: 7
effort_points: {M: 10}
penalties: [3, 4, 6]
bench: [7, 19, 21, 12]
training: [5]

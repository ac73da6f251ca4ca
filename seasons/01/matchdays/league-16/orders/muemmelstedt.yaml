lineup:
  T: [1]
  V: [3, 4, 7]
  M: [10, 11, 12, 14]
  S: [16, 17, 18]
effort: 4
effort_points: {T: 1, M: 1, S: 4}
penalties: [3, 16, 17]
bench: [8, 19, 20]
training: [5, 6]

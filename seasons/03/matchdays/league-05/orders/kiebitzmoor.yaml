lineup:
  T: [1]
  V: [3, 8, 7]
  M: [10, 21, 9, 11, 13]
  S: [16, 18]
effort: 4
effort_points: {V: 1, M: 5}
penalties: [3, 8, 10]
bench: [14, 4, 5, 17]
training: [18]

lineup:
  T: [1]
  V: [3, 4, 6, 7]
  M: [11, 13, 10, 9]
  S: [15, 18]
effort: 2
effort_points: {T: 1, M: 2}
penalties: [3, 4, 6]
bench: [5, 16, 12, 22]
training: [10, 15]

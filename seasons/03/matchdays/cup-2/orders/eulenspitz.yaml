lineup:
  T: [1]
  V: [3, 4, 5, 6]
  M: [11, 13, 22, 7]
  S: [15, 17]
effort: 7
effort_points: {T: 2, V: 6, S: 2}
penalties: [3, 4, 5]
bench: [9, 16, 18, 23]
training: [23]

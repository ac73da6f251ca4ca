lineup:
  T: [2]
  V: [3, 4, 5, 6]
  M: [11, 13, 22, 7]
  S: [15, 17]
effort: 7
effort_points: {T: 2, M: 8}
penalties: [3, 4, 5]
bench: [9, 16, 18, 8]
training: [23]

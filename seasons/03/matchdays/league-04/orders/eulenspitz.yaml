lineup:
  T: [1]
  V: [4, 5, 6, 8]
  M: [11, 13, 22, 7]
  S: [15, 17]
effort: 4
effort_points: {T: 2, V: 4}
penalties: [4, 5, 6]
bench: [9, 16, 18, 14]
training: [6, 17]

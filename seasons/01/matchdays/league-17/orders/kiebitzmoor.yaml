lineup:
  T: [1]
  V: [6, 4, 7]
  M: [9, 12, 10, 11, 21]
  S: [15, 16]
effort: 5
effort_points: {T: 1, V: 2, M: 4}
penalties: [15, 16, 6]
bench: [13, 17, 8, 18]
training: [6]

lineup:
  T: [1]
  V: [6, 4, 5]
  M: [13, 10, 12, 14]
  S: [15, 16, 18]
effort: 5
effort_points: {T: 1, V: 4, M: 2}
penalties: [6, 13, 4]
bench: [8, 20]
training: [4]

lineup:
  T: [1]
  V: [3, 6, 16]
  M: [9, 10, 13, 21, 14]
  S: [15, 17]
effort: 7
effort_points: {T: 1, V: 6, M: 3}
penalties: [3, 6, 9]
bench: [18, 12, 19, 20]
training: [16]

lineup:
  T: [1]
  V: [3, 6, 4, 7, 5]
  M: [10, 11, 13, 9]
  S: [15]
effort: 8
effort_points: {T: 1, M: 3, S: 8}
penalties: [3, 6, 4]
bench: [16, 12, 18, 14]
training: [6]

lineup:
  T: [1]
  V: [4, 6, 5, 7]
  M: [9, 10, 11, 13, 12]
  S: [15]
effort: 8
effort_points: {T: 2, V: 10}
penalties: [9, 15, 4]
bench: [16, 8, 18, 14]
training: [6]

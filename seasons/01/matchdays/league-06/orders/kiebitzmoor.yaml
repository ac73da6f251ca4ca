lineup:
  T: [1]
  V: [4, 5, 6, 7]
  M: [9, 10, 11, 12]
  S: [15, 16]
effort: 10
effort_points: {T: 1, V: 4, M: 10}
penalties: [9, 15, 4]
bench: [13, 17, 8, 18]
training: [3]

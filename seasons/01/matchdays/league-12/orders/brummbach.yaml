lineup:
  T: [1]
  V: [3, 6, 4, 7]
  M: [10, 9, 11, 12]
  S: [15, 16]
effort: 5
effort_points: {T: 2, V: 3, M: 2}
penalties: [15, 3, 6]
bench: [13, 17, 8, 18]
training: [3]

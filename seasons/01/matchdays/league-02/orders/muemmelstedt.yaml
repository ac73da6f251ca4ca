lineup:
  T: [1]
  V: [3, 5, 6, 7]
  M: [9, 10, 11, 12]
  S: [15, 16]
effort: 3
effort_points: {T: 2, V: 1, S: 1}
penalties: [9, 3, 15]
bench: [13, 17, 8, 18]
training: [19]

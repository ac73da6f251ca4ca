lineup:
  T: [1]
  V: [3, 4, 5, 6, 7]
  M: [9, 10, 12]
  S: [15, 16]
effort: 7
effort_points: {T: 1, M: 7, S: 2}
penalties: [9, 3, 15]
bench: [13, 17, 8, 18]
training: [19]

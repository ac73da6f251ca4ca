lineup:
  T: [1]
  V: [3, 4, 6, 7]
  M: [11, 9, 13, 10, 12]
  S: [18]
effort: 3
effort_points: {T: 2, M: 2}
penalties: [3, 4, 6]
bench: [8, 14, 20]
training: [4]

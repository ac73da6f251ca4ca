lineup:
  T: [1]
  V: [3, 5, 6, 7]
  M: [9, 11, 13]
  S: [16, 17, 18]
effort: 3
effort_points: {V: 4}
penalties: [3, 9, 11]
bench: [8, 14, 19, 20]
training: [11, 3]

lineup:
  T: [1]
  V: [6, 3, 5]
  M: [9, 10, 11, 13, 21, 12]
  S: [15]
effort: 3
effort_points: {T: 1, V: 3}
penalties: [6, 9, 10]
bench: [16, 17, 4, 18]
training: [10]

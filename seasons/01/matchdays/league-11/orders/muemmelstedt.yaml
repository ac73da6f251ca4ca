lineup:
  T: [90]
  V: [3, 4, 5]
  M: [13, 10, 11, 12]
  S: [16, 17, 15]
effort: 4
effort_points: {T: 2, V: 4}
penalties: [16, 3, 13]
bench: [6, 7, 8, 18]
training: [3]

lineup:
  T: [90]
  V: [4, 6, 3]
  M: [9, 10, 13, 11]
  S: [16, 17, 18]
effort: 3
effort_points: {T: 2, S: 2}
penalties: [9, 10, 16]
bench: [7, 12, 5, 14]
training: [4]

lineup:
  T: [90]
  V: [3, 5, 6, 4]
  M: [9, 13, 11]
  S: [16, 17, 15]
effort: 5
effort_points: {T: 1, M: 2, S: 4}
penalties: [16, 3, 5]
bench: [10, 8, 14, 7]
training: [16]

lineup:
  T: [1]
  V: [3, 4, 5, 7]
  M: [10, 11, 12]
  S: [16, 17, 15]
effort: 6
effort_points: {T: 2, M: 1, S: 6}
penalties: [16, 17, 3]
bench: [13, 8, 18, 14]
training: [16]

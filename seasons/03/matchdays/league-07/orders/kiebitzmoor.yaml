lineup:
  T: [1]
  V: [3, 8, 18, 9]
  M: [10, 12, 21, 11]
  S: [15, 16]
effort: 6
effort_points: {M: 1, S: 8}
penalties: [3, 8, 10]
bench: [13, 4, 14, 5]
training: [11, 4]

lineup:
  T: [1]
  V: [3, 6, 7]
  M: [9, 10, 11, 12]
  S: [15, 16, 17]
effort: 3
effort_points: {T: 1, M: 1, S: 2}
penalties: [9, 15, 10]
bench: [13, 8, 18, 14]
training: [10]

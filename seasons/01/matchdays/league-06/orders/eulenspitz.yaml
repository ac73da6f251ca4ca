lineup:
  T: [1]
  V: [3, 4, 5, 6, 7]
  M: [9, 10, 12]
  S: [16, 17]
effort: 6
effort_points: {V: 5, M: 4}
penalties: [9, 3, 4]
bench: [13, 8, 18, 14]
training: [15]

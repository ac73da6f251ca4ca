lineup:
  T: [1]
  V: [3, 5, 8]
  M: [9, 10, 11, 12]
  S: [15, 16, 17]
effort: 4
effort_points: {V: 2, S: 4}
penalties: [9, 15, 3]
bench: [13, 18, 14, 19]
training: [15, 9]

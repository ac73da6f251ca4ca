lineup:
  T: [1]
  V: [4, 5, 6, 7]
  M: [9, 10, 11]
  S: [15, 16, 18]
effort: 3
effort_points: {V: 3, M: 1}
penalties: [9, 15, 4]
bench: [12, 13, 8, 14]
training: [15, 9]

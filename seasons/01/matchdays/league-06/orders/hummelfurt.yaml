lineup:
  T: [1]
  V: [3, 4, 5, 6]
  M: [9, 13, 11]
  S: [15, 16, 17]
effort: 5
effort_points: {T: 2, M: 2, S: 3}
penalties: [9, 13, 3]
bench: [7, 12, 8, 18]
training: [13]

lineup:
  T: [2]
  V: [5, 3, 6, 7]
  M: [9, 10, 11, 12]
  S: [15, 17]
effort: 6
effort_points: {T: 1, V: 2, M: 6}
penalties: [5, 9, 3]
bench: [13, 8, 18, 14]
training: [6]

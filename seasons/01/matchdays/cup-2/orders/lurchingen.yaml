lineup:
  T: [1]
  V: [3, 4, 5, 6, 7]
  M: [9, 10, 11]
  S: [16, 15]
effort: 5
effort_points: {T: 1, V: 3, M: 3}
penalties: [9, 16, 3]
bench: [12, 13, 8, 14]
training: [9]

lineup:
  T: [1]
  V: [3, 5, 4]
  M: [9, 13, 10, 11]
  S: [16, 17, 15]
effort: 5
effort_points: {T: 2, V: 4, S: 1}
penalties: [3, 5, 16]
bench: [12, 8, 14, 19]
training: [6]

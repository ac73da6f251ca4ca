lineup:
  T: [1]
  V: [6, 5, 7]
  M: [9, 10, 11, 12, 13]
  S: [15, 16]
effort: 8
effort_points: {T: 2, M: 1, S: 9}
penalties: [6, 9, 15]
bench: [17, 8, 18, 14]
training: [6]

lineup:
  T: [1]
  V: [3, 6, 4, 8]
  M: [13, 11, 10]
  S: [16, 17, 15]
effort: 3
effort_points: {T: 1, V: 1, M: 2}
penalties: [3, 13, 16]
bench: [14, 7, 12, 18]
training: [17]

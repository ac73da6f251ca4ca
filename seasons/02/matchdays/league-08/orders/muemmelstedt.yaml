lineup:
  T: [1]
  V: [3, 5, 6, 4, 8]
  M: [13, 9, 11]
  S: [16, 17]
effort: 8
effort_points: {T: 1, V: 5, M: 6}
penalties: [3, 13, 16]
bench: [10, 15, 14, 7]
training: [17, 3]

lineup:
  T: [1]
  V: [21, 5, 7]
  M: [9, 10, 13, 12, 11]
  S: [17, 16]
effort: 2
effort_points: {T: 1, V: 1, M: 1}
penalties: [9, 21, 5]
bench: [4, 3, 8, 18]
training: [7]

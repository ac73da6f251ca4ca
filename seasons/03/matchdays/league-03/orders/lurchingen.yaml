lineup:
  T: [1]
  V: [4, 6, 7]
  M: [9, 10, 13, 11]
  S: [16, 17, 18]
effort: 3
effort_points: {T: 2, V: 1, M: 1}
penalties: [4, 9, 10]
bench: [5, 12, 14, 2]
training: [21]

lineup:
  T: [1]
  V: [3, 5, 6]
  M: [13, 9, 11, 17, 10, 12]
  S: [16]
effort: 4
effort_points: {T: 1, V: 2, M: 3}
penalties: [3, 5, 6]
bench: [22, 2, 18, 19]
training: [10]

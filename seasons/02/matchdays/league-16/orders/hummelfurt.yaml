lineup:
  T: [1]
  V: [5, 4, 3, 8]
  M: [9, 10, 13, 11]
  S: [17, 15]
effort: 6
effort_points: {T: 1, M: 4, S: 4}
penalties: [5, 9, 10]
bench: [18, 6, 14, 19]
training: [1]

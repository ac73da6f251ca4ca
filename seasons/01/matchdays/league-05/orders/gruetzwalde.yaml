lineup:
  T: [1]
  V: [5, 3, 4, 6]
  M: [9, 10, 11]
  S: [15, 17, 18]
effort: 4
effort_points: {T: 1, V: 1, S: 4}
penalties: [5, 9, 3]
bench: [7, 12, 13, 8]
training: [5]

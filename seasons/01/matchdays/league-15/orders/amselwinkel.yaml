lineup:
  T: [1]
  V: [6, 5, 3]
  M: [9, 12, 13, 11, 4]
  S: [15, 16]
effort: 8
effort_points: {T: 2, V: 4, S: 6}
penalties: [6, 5, 9]
bench: [7, 8, 18, 14]
training: [5, 10]

lineup:
  T: [2]
  V: [5, 6, 3, 4]
  M: [9, 10, 11, 13]
  S: [15, 16]
effort: 6
effort_points: {T: 2, V: 6, S: 1}
penalties: [5, 6, 9]
bench: [7, 17, 8, 18]
training: [6]

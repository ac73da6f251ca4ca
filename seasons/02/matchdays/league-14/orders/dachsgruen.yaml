lineup:
  T: [1]
  V: [3, 4, 6]
  M: [9, 10, 13, 11]
  S: [15, 17, 16]
effort: 9
effort_points: {T: 1, M: 12}
penalties: [3, 4, 6]
bench: [5, 7, 8, 14]
training: [11, 16]

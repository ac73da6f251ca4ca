lineup:
  T: [1]
  V: [3, 5, 4, 6]
  M: [11, 9, 10, 12, 13]
  S: [16]
effort: 5
effort_points: {T: 2, V: 1, M: 4}
penalties: [3, 5, 11]
bench: [7, 8, 18, 14]
training: [5]

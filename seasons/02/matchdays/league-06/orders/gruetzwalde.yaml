lineup:
  T: [1]
  V: [5, 6, 3]
  M: [12, 13, 9, 10]
  S: [15, 16, 17]
effort: 4
effort_points: {T: 1, V: 1, M: 4}
penalties: [5, 6, 15]
bench: [18, 11, 14, 7]
training: [16]

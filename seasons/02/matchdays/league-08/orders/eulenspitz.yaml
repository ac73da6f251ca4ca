lineup:
  T: [1]
  V: [3, 4, 6, 8]
  M: [13, 9, 12]
  S: [15, 17, 16]
effort: 4
effort_points: {T: 2, M: 1, S: 3}
penalties: [3, 15, 4]
bench: [18, 10, 14, 7]
training: [5, 13]

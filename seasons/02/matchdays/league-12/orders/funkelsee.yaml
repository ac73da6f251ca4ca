lineup:
  T: [1]
  V: [3, 6, 4]
  M: [11, 10, 13, 9]
  S: [15, 18, 16]
effort: 2
effort_points: {T: 2, S: 1}
penalties: [3, 6, 11]
bench: [5, 12, 22, 14]
training: [7, 13]

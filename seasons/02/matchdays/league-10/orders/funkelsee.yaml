lineup:
  T: [1]
  V: [3, 6, 4, 7]
  M: [11, 10, 9]
  S: [15, 18, 16]
effort: 8
effort_points: {M: 5, S: 7}
penalties: [3, 6, 11]
bench: [5, 12, 22, 14]
training: [7]

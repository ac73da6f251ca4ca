lineup:
  T: [1]
  V: [3, 6, 4, 7]
  M: [11, 10, 13, 9]
  S: [15, 18]
effort: 5
effort_points: {T: 2, V: 1, S: 4}
penalties: [3, 6, 11]
bench: [5, 16, 12, 14]
training: [18, 11]

lineup:
  T: [1]
  V: [3, 5, 6, 7]
  M: [9, 11, 13, 12, 16]
  S: [15]
effort: 2
effort_points: {T: 1, V: 2}
penalties: [9, 3, 15]
bench: [17, 8, 18, 14]
training: [16, 13]

lineup:
  T: [1]
  V: [5, 6, 7]
  M: [9, 10, 11, 12, 13]
  S: [15, 16]
effort: 2
effort_points: {T: 1, V: 1, M: 1}
penalties: [9, 15, 5]
bench: [17, 8, 18, 14]
training: [3, 15]

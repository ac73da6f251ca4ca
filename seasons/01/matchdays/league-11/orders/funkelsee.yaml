lineup:
  T: [1]
  V: [3, 6, 4, 5, 7]
  M: [9, 10, 13]
  S: [15, 16]
effort: 10
effort_points: {T: 1, V: 14}
penalties: [3, 6, 9]
bench: [17, 8, 18, 14]
training: [11, 13]

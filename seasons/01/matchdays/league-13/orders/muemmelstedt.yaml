lineup:
  T: [1]
  V: [3, 5, 6, 7, 15]
  M: [13, 10, 12]
  S: [16, 17]
effort: 5
effort_points: {T: 1, V: 5, M: 1}
penalties: [3, 16, 13]
bench: [8, 18, 14, 19]
training: [3]

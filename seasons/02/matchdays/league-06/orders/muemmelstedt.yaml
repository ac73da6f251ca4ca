lineup:
  T: [1]
  V: [5, 6, 4, 8]
  M: [13, 9, 10]
  S: [16, 17, 15]
effort: 7
effort_points: {T: 1, V: 2, M: 7}
penalties: [13, 16, 5]
bench: [14, 7, 12, 18]
training: [13]

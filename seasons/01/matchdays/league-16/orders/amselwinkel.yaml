lineup:
  T: [1]
  V: [5, 6, 3, 4]
  M: [13, 14, 7]
  S: [17, 15, 18]
effort: 6
effort_points: {T: 1, V: 3, M: 5}
penalties: [5, 6, 13]
bench: [8, 20]
training: [5]

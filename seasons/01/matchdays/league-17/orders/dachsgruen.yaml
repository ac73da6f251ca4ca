lineup:
  T: [1]
  V: [6, 5, 7]
  M: [9, 10, 11, 13, 12]
  S: [17, 16]
effort: 2
effort_points: {T: 2, V: 1}
penalties: [9, 10, 17]
bench: [8, 18, 14, 19]
training: [6, 13]

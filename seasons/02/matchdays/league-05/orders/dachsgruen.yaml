lineup:
  T: [1]
  V: [3, 4, 6, 7]
  M: [9, 10, 11, 13]
  S: [17, 16]
effort: 8
effort_points: {T: 1, V: 10, S: 1}
penalties: [9, 10, 3]
bench: [8, 12, 14, 18]
training: [17]

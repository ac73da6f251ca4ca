lineup:
  T: [1]
  V: [3, 4, 5]
  M: [9, 12, 13, 11]
  S: [17, 15, 16]
effort: 10
effort_points: {T: 2, V: 10, S: 3}
penalties: [9, 12, 13]
bench: [7, 8, 18, 14]
training: [6]

lineup:
  T: [1]
  V: [3, 4, 5, 7]
  M: [9, 10, 11, 12]
  S: [15, 16]
effort: 8
effort_points: {T: 2, M: 10}
penalties: [9, 15, 10]
bench: [13, 8, 18, 14]
training: [17]

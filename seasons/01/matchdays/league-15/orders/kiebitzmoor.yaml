lineup:
  T: [1]
  V: [3, 4, 5]
  M: [9, 12, 10, 11, 21]
  S: [15, 17]
effort: 8
effort_points: {V: 8, M: 4}
penalties: [3, 15, 9]
bench: [6, 7, 13, 8]
training: [16]

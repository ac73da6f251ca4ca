lineup:
  T: [1]
  V: [4, 5, 6]
  M: [12, 13, 9, 10]
  S: [15, 16, 17]
effort: 4
effort_points: {T: 2, V: 4}
penalties: [4, 5, 6]
bench: [18, 22, 14, 19]
training: [23]

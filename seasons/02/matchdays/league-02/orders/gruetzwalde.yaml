lineup:
  T: [1]
  V: [6, 4, 3, 10]
  M: [12, 13, 9]
  S: [15, 16, 17]
effort: 8
effort_points: {T: 2, S: 10}
penalties: [15, 6, 16]
bench: [18, 11, 14, 7]
training: [21]

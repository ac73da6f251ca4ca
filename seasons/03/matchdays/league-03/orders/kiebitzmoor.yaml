lineup:
  T: [1]
  V: [6, 8, 18]
  M: [10, 12, 21, 9, 11, 13]
  S: [16]
effort: 10
effort_points: {V: 9, M: 6}
penalties: [6, 8, 10]
bench: [14, 4, 5, 17]
training: [18, 21]

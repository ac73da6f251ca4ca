lineup:
  T: [1]
  V: [3, 4, 5, 7]
  M: [9, 11, 13]
  S: [15, 16, 17]
effort: 10
effort_points: {V: 11, M: 4}
penalties: [3, 9, 15]
bench: [8, 18, 14, 19]
training: [9]

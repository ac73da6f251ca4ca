lineup:
  T: [1]
  V: [4, 6, 7, 3]
  M: [10, 13, 11]
  S: [15, 16, 17]
effort: 7
effort_points: {T: 1, V: 7, M: 2}
penalties: [4, 10, 15]
bench: [12, 18, 5, 14]
training: [6]

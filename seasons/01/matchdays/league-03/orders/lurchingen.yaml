lineup:
  T: [1]
  V: [3, 5, 6, 7]
  M: [9, 10, 11]
  S: [15, 17, 18]
effort: 5
effort_points: {T: 1, M: 3, S: 3}
penalties: [9, 3, 15]
bench: [12, 13, 8, 14]
training: [20]

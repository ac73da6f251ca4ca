lineup:
  T: [1]
  V: [3, 5, 6, 21]
  M: [13, 9, 17, 11, 14]
  S: [16]
effort: 3
effort_points: {V: 2, M: 2}
home_points: {M: 8, S: 2}
penalties: [3, 5, 6]
bench: [10, 15, 8, 7]
training: [6]

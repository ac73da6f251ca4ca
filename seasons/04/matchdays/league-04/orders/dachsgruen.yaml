lineup:
  T: [2]
  V: [4, 12, 17]
  M: [9, 10, 11, 13, 8, 20]
  S: [16]
effort: 4
effort_points: {T: 2, M: 4}
penalties: [4, 9, 10]
bench: [5, 18, 19, 21]
training: [1]

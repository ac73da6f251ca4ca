lineup:
  T: [1]
  V: [3, 5, 6, 21]
  M: [9, 13, 14, 10]
  S: [16, 17]
effort: 9
effort_points: {T: 2, M: 2, S: 9}
penalties: [3, 5, 6]
bench: [4, 15, 12, 18]
training: [11]

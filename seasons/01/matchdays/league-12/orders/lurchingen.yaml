lineup:
  T: [1]
  V: [3, 4, 5, 6]
  M: [9, 10, 11]
  S: [16, 15, 17]
effort: 9
effort_points: {T: 1, M: 3, S: 9}
penalties: [9, 16, 15]
bench: [7, 12, 13, 8]
training: [10, 15]

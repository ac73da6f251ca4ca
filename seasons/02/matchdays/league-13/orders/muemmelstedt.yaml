lineup:
  T: [1]
  V: [3, 5, 6, 21]
  M: [13, 9, 11, 14]
  S: [16, 17]
effort: 2
effort_points: {T: 1, M: 1, S: 1}
penalties: [3, 5, 13]
bench: [10, 8, 7, 12]
training: [5, 6]

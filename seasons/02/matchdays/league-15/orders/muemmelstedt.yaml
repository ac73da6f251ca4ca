lineup:
  T: [1]
  V: [3, 5, 6, 21]
  M: [13, 9, 11, 14]
  S: [16, 17]
effort: 5
effort_points: {T: 2, V: 5}
penalties: [3, 5, 6]
bench: [10, 15, 8, 7]
training: [9, 11]

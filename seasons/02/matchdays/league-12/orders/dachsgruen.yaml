lineup:
  T: [1]
  V: [3, 4, 6, 5]
  M: [10, 13, 11, 12]
  S: [15, 17]
effort: 5
effort_points: {T: 2, V: 2, M: 3}
penalties: [3, 4, 6]
bench: [7, 8, 14, 18]
training: [13]

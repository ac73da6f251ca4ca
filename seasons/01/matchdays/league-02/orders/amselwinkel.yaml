lineup:
  T: [1]
  V: [3, 4, 5, 6]
  M: [9, 10, 11]
  S: [15, 16, 17]
effort: 6
effort_points: {T: 2, M: 2, S: 5}
penalties: [9, 3, 15]
bench: [7, 12, 13, 8]
training: [19]

lineup:
  T: [1]
  V: [3, 4, 5, 6]
  M: [9, 10, 11]
  S: [15, 16, 17]
effort: 7
effort_points: {T: 1, S: 9}
penalties: [9, 3, 15]
bench: [7, 12, 8, 18]
training: [20]

lineup:
  T: [2]
  V: [6, 4, 5]
  M: [9, 10, 11, 12]
  S: [15, 16, 17]
effort: 6
effort_points: {T: 1, V: 4, S: 4}
penalties: [6, 9, 15]
bench: [7, 13, 8, 18]
training: [6]

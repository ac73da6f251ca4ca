lineup:
  T: [1]
  V: [6, 3, 4, 5]
  M: [9, 10, 11]
  S: [15, 16, 17]
effort: 4
effort_points: {T: 1, M: 2, S: 3}
home_points: {S: 10}
penalties: [6, 9, 3]
bench: [7, 12, 13, 8]
training: [6]

lineup:
  T: [2]
  V: [6, 3, 5]
  M: [9, 10, 13, 21]
  S: [15, 16, 17]
effort: 4
effort_points: {T: 1, M: 5}
home_points: {M: 10}
penalties: [6, 9, 3]
bench: [12, 4, 18, 14]
training: [6]

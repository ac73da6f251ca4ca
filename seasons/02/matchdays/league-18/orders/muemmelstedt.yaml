lineup:
  T: [1]
  V: [3, 5, 6, 21]
  M: [9, 13, 11, 14]
  S: [16, 17]
effort: 9
effort_points: {T: 2, M: 6, S: 5}
home_points: {M: 10}
penalties: [3, 5, 6]
bench: [10, 15, 4, 8]
training: [11]

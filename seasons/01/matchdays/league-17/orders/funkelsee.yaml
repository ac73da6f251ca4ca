lineup:
  T: [1]
  V: [3, 4, 6, 5]
  M: [11, 9, 13, 10]
  S: [16, 17]
effort: 4
effort_points: {M: 4, S: 2}
home_points: {S: 10}
penalties: [3, 4, 6]
bench: [7, 12, 8, 14]
training: [10]

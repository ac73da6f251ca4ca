lineup:
  T: [1]
  V: [3, 4, 5, 6]
  M: [9, 11, 12]
  S: [15, 16, 17]
effort: 4
effort_points: {M: 6}
home_points: {M: 10}
penalties: [9, 15, 16]
bench: [7, 13, 8, 18]
training: [15]

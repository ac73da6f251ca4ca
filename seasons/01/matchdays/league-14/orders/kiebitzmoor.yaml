lineup:
  T: [1]
  V: [3, 4, 5, 6]
  M: [9, 12, 21]
  S: [15, 16, 17]
effort: 5
effort_points: {M: 7}
home_points: {M: 5, S: 5}
penalties: [3, 15, 9]
bench: [7, 13, 8, 18]
training: [1]

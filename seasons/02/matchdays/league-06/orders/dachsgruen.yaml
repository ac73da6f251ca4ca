lineup:
  T: [1]
  V: [3, 6, 5, 7]
  M: [9, 10, 11, 13]
  S: [15, 17]
effort: 5
effort_points: {M: 4, S: 3}
home_points: {M: 8, S: 2}
penalties: [9, 10, 15]
bench: [16, 8, 12, 14]
training: [17]

lineup:
  T: [1]
  V: [3, 4, 5, 6]
  M: [9, 10, 12, 13]
  S: [16, 17]
effort: 4
effort_points: {V: 6}
home_points: {M: 8, S: 2}
penalties: [3, 9, 4]
bench: [7, 8, 18, 14]
training: [15]

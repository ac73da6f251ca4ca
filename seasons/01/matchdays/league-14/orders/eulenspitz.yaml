lineup:
  T: [1]
  V: [3, 5, 4, 6]
  M: [11, 13, 12]
  S: [15, 16, 17]
effort: 6
effort_points: {M: 9}
home_points: {V: 10}
penalties: [3, 15, 5]
bench: [7, 8, 18, 14]
training: [13]

lineup:
  T: [1]
  V: [3, 6, 4, 5]
  M: [10, 11, 13]
  S: [15, 16, 17]
effort: 5
effort_points: {V: 4, M: 3}
home_points: {M: 4, S: 6}
penalties: [3, 15, 6]
bench: [7, 8, 18, 14]
training: [11, 9]

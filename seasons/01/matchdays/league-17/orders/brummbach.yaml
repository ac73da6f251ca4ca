lineup:
  T: [1]
  V: [3, 6, 4, 5]
  M: [9, 10, 13]
  S: [15, 16, 17]
effort: 3
effort_points: {M: 3, S: 1}
home_points: {S: 10}
penalties: [9, 3, 15]
bench: [7, 8, 18, 14]
training: [9]

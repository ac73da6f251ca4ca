lineup:
  T: [1]
  V: [3, 5, 6]
  M: [10, 11, 12, 13]
  S: [15, 16, 17]
effort: 3
effort_points: {S: 4}
home_points: {M: 10}
penalties: [3, 15, 5]
bench: [7, 8, 18, 14]
training: [3]

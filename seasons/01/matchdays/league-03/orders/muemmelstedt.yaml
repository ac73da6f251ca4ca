lineup:
  T: [1]
  V: [3, 5, 6, 7]
  M: [9, 10, 11, 12]
  S: [15, 17]
effort: 6
effort_points: {T: 1, M: 6, S: 2}
home_points: {S: 10}
penalties: [9, 3, 15]
bench: [13, 8, 18, 14]
training: [20]

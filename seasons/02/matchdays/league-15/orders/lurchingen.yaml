lineup:
  T: [1]
  V: [4, 7, 6, 3]
  M: [10, 13, 11]
  S: [15, 16, 17]
effort: 7
effort_points: {T: 2, M: 8}
home_points: {M: 10}
penalties: [4, 10, 15]
bench: [12, 18, 5, 14]
training: [13, 6]

lineup:
  T: [1]
  V: [4, 6, 3]
  M: [9, 10, 13, 11]
  S: [15, 16, 17]
effort: 2
effort_points: {T: 1, M: 2}
home_points: {M: 5, S: 5}
penalties: [9, 15, 4]
bench: [7, 12, 18, 5]
training: [8, 17]

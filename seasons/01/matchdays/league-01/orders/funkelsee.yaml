lineup:
  T: [1]
  V: [3, 4, 5, 6]
  M: [9, 10, 11]
  S: [15, 16, 17]
effort: 3
effort_points: {T: 2, S: 2}
home_points: {M: 2, S: 8}
penalties: [9, 3, 15]
bench: [7, 12, 13, 8]

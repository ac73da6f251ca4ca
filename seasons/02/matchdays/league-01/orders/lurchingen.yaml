lineup:
  T: [1]
  V: [4, 6, 3, 7]
  M: [9, 10, 13]
  S: [15, 16, 17]
effort: 7
effort_points: {T: 1, M: 3, S: 6}
home_points: {M: 10}
penalties: [9, 15, 4]
bench: [11, 12, 18, 5]

lineup:
  T: [1]
  V: [3, 4, 5, 23]
  M: [11, 13, 22, 7]
  S: [17, 18]
effort: 4
effort_points: {T: 1, M: 4, S: 1}
home_points: {M: 10}
penalties: [3, 4, 5]
bench: [9, 16, 8, 14]

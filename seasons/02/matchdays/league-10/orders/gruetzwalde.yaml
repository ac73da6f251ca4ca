lineup:
  T: [1]
  V: [5, 6, 3, 7]
  M: [13, 9, 10]
  S: [16, 17, 18]
effort: 7
effort_points: {T: 1, M: 9}
home_points: {V: 10}
penalties: [5, 6, 13]
bench: [11, 14, 8, 19]

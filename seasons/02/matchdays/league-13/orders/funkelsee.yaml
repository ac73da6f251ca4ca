lineup:
  T: [1]
  V: [3, 6, 7, 4]
  M: [11, 13, 10, 9]
  S: [15, 18]
effort: 8
effort_points: {M: 12}
home_points: {V: 3, M: 7}
penalties: [3, 6, 7]
bench: [5, 16, 12, 22]
training: [13]

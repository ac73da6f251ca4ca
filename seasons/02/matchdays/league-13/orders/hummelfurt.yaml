lineup:
  T: [90]
  V: [5, 21, 4]
  M: [9, 10, 12, 13]
  S: [16, 15, 18]
effort: 8
effort_points: {M: 2, S: 10}
home_points: {V: 10}
penalties: [5, 9, 10]
bench: [8, 11, 6, 14]
training: [5]

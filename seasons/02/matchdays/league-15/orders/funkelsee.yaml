lineup:
  T: [1]
  V: [3, 6, 7, 4, 5]
  M: [11, 13, 10, 9]
  S: [18]
effort: 2
effort_points: {T: 2, M: 1}
home_points: {M: 6, S: 4}
penalties: [3, 6, 7]
bench: [16, 12, 22, 14]
training: [4]

lineup:
  T: [2]
  V: [6, 4, 5, 7]
  M: [9, 10, 11, 12, 13]
  S: [15]
effort: 10
effort_points: {T: 1, M: 14}
home_points: {M: 8, S: 2}
penalties: [9, 6, 15]
bench: [16, 17, 8, 18]
training: [3, 6]

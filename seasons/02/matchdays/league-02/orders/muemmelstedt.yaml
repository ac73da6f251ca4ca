lineup:
  T: [2]
  V: [3, 5, 6]
  M: [9, 13, 11, 10]
  S: [16, 17, 15]
effort: 6
effort_points: {T: 1, M: 7, S: 1}
home_points: {S: 10}
penalties: [3, 5, 6]
bench: [4, 8, 14, 7]
training: [18]

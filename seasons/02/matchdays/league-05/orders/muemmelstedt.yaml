lineup:
  T: [1]
  V: [3, 5, 6]
  M: [13, 9, 11, 10]
  S: [16, 17, 15]
effort: 4
effort_points: {V: 4, S: 2}
home_points: {V: 7, M: 3}
penalties: [16, 3, 13]
bench: [4, 8, 14, 7]
training: [13]

lineup:
  T: [1]
  V: [3, 5, 6, 21]
  M: [9, 13, 11, 14]
  S: [16, 17]
effort: 6
effort_points: {V: 2, M: 7}
home_points: {M: 4, S: 6}
penalties: [3, 5, 6]
bench: [8, 10, 4, 15]
training: [12]

lineup:
  T: [1]
  V: [3, 8, 18]
  M: [10, 12, 21, 11, 9, 13]
  S: [16]
effort: 4
effort_points: {V: 1, M: 5}
home_points: {V: 9, S: 1}
penalties: [3, 8, 10]
bench: [14, 4, 5, 17]
training: [11]

lineup:
  T: [1]
  V: [3, 4, 5, 8]
  M: [11, 13, 22, 9]
  S: [15, 17]
effort: 8
effort_points: {V: 6, S: 6}
home_points: {V: 1, M: 9}
penalties: [3, 4, 5]
bench: [16, 12, 18, 10]
training: [6]

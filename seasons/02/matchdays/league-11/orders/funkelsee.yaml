lineup:
  T: [2]
  V: [3, 6, 4, 5]
  M: [11, 10, 13, 9]
  S: [15, 18]
effort: 3
effort_points: {T: 1, M: 3}
home_points: {V: 10}
penalties: [3, 6, 11]
bench: [16, 12, 22, 14]
training: [7]

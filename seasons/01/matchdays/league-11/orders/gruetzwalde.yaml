lineup:
  T: [1]
  V: [5, 6, 3, 4]
  M: [10, 11, 13]
  S: [15, 17, 18]
effort: 4
effort_points: {T: 2, V: 1, M: 3}
home_points: {V: 1, M: 9}
penalties: [5, 6, 3]
bench: [7, 12, 8, 14]
training: [16, 13]

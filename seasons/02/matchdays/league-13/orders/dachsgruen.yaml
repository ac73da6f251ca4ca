lineup:
  T: [1]
  V: [3, 4, 6]
  M: [9, 10, 13, 11]
  S: [15, 17, 16]
effort: 6
effort_points: {T: 2, M: 7}
home_points: {V: 10}
penalties: [3, 4, 6]
bench: [5, 7, 8, 14]
training: [13]

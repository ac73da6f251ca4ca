lineup:
  T: [1]
  V: [3, 6, 5, 21]
  M: [9, 10, 13]
  S: [15, 17, 16]
effort: 6
effort_points: {T: 1, M: 7, S: 1}
home_points: {V: 8, S: 2}
penalties: [3, 6, 9]
bench: [18, 14, 12, 19]
training: [23]

lineup:
  T: [2]
  V: [3, 6, 4, 7]
  M: [10, 11, 13, 9]
  S: [16, 18]
effort: 7
effort_points: {T: 2, V: 8}
home_points: {V: 3, M: 7}
penalties: [3, 6, 4]
bench: [5, 12, 14, 8]
training: [6]

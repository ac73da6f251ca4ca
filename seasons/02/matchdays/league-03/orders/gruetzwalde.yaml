lineup:
  T: [1]
  V: [5, 6, 4, 3]
  M: [12, 13, 9, 10]
  S: [16, 17]
effort: 9
effort_points: {T: 1, V: 6, M: 6}
home_points: {M: 8, S: 2}
penalties: [5, 6, 16]
bench: [18, 11, 14, 7]
training: [5, 6]

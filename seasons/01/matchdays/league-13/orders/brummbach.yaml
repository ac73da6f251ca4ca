lineup:
  T: [1]
  V: [3, 6, 4, 7, 8]
  M: [10, 11, 12]
  S: [15, 16]
effort: 4
effort_points: {T: 1, M: 2, S: 3}
home_points: {V: 4, S: 6}
penalties: [3, 15, 6]
bench: [13, 17, 18, 14]
training: [3, 11]

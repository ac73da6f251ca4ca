lineup:
  T: [1]
  V: [5, 6, 3]
  M: [13, 9, 11, 14, 17]
  S: [15, 16]
effort: 7
effort_points: {T: 2, M: 1, S: 7}
home_points: {M: 2, S: 8}
penalties: [5, 6, 13]
bench: [18, 7, 8, 19]
training: [12]

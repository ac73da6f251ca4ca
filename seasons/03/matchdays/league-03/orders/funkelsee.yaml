lineup:
  T: [1]
  V: [3, 4, 6, 7]
  M: [10, 11, 13, 18, 12]
  S: [15]
effort: 7
effort_points: {M: 10}
home_points: {V: 3, M: 7}
penalties: [3, 4, 6]
bench: [5, 22, 2, 14]
training: [18, 15]

lineup:
  T: [1]
  V: [3, 6, 4, 7, 5]
  M: [10, 11, 13, 9]
  S: [15]
effort: 6
effort_points: {V: 9}
home_points: {M: 8, S: 2}
penalties: [3, 6, 4]
bench: [16, 12, 18, 14]
training: [18]

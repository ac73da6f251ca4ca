lineup:
  T: [1]
  V: [6, 8, 4, 7]
  M: [12, 10, 21, 9, 11]
  S: [15]
effort: 3
effort_points: {M: 3, S: 1}
home_points: {M: 10}
penalties: [6, 8, 12]
bench: [13, 17, 18, 14]
training: [10, 21]

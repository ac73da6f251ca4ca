lineup:
  T: [1]
  V: [6, 3, 4, 5]
  M: [10, 9, 11]
  S: [16, 17, 18]
effort: 10
effort_points: {T: 2, S: 13}
home_points: {S: 10}
penalties: [6, 10, 3]
bench: [12, 13, 14, 19]
training: [15]

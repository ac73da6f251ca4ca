lineup:
  T: [2]
  V: [6, 3, 4, 5]
  M: [9, 10, 11, 12, 13]
  S: [15]
effort: 9
effort_points: {T: 1, M: 12}
home_points: {M: 10}
penalties: [6, 9, 10]
bench: [7, 17, 8, 18]
training: [10]

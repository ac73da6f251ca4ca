lineup:
  T: [1]
  V: [3, 4, 5, 6, 7]
  M: [9, 10, 11, 12]
  S: [15]
effort: 8
effort_points: {V: 9, M: 3}
home_points: {M: 10}
penalties: [9, 3, 15]
bench: [13, 17, 8, 18]
training: [19]

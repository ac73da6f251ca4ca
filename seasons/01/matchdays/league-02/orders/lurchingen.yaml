lineup:
  T: [1]
  V: [3, 5, 6, 7]
  M: [9, 10, 11]
  S: [15, 16, 17]
effort: 4
effort_points: {V: 2, S: 4}
home_points: {M: 10}
penalties: [9, 3, 15]
bench: [12, 13, 8, 18]
training: [19]

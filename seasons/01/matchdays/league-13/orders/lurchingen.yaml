lineup:
  T: [1]
  V: [3, 5, 7, 13]
  M: [9, 10, 11, 12]
  S: [16, 17]
effort: 4
effort_points: {T: 2, V: 1, M: 3}
home_points: {M: 7, S: 3}
penalties: [9, 16, 10]
bench: [18, 14, 19, 20]

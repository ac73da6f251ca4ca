lineup:
  T: [1]
  V: [3, 4, 6, 7, 5]
  M: [10, 11, 13]
  S: [15, 18]
effort: 4
effort_points: {T: 1, M: 2, S: 3}
home_points: {M: 8, S: 2}
penalties: [3, 4, 6]
bench: [12, 22, 14, 20]

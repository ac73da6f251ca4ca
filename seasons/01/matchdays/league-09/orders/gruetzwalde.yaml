lineup:
  T: [1]
  V: [6, 3, 4, 7]
  M: [9, 10, 11, 12]
  S: [15, 17]
effort: 3
effort_points: {T: 2, V: 2}
home_points: {M: 6, S: 4}
penalties: [6, 9, 3]
bench: [13, 8, 18, 14]

lineup:
  T: [90]
  V: [3, 4, 5, 6, 7]
  M: [13, 10, 11]
  S: [16, 17]
effort: 4
effort_points: {T: 1, S: 5}
home_points: {V: 7, S: 3}
penalties: [16, 13, 17]
bench: [15, 12, 8, 18]

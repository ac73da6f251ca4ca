lineup:
  T: [1]
  V: [5, 3, 7, 4]
  M: [12, 10, 9, 11, 14]
  S: [18]
effort: 2
effort_points: {S: 3}
home_points: {M: 10}
penalties: [12, 5, 10]
bench: [16, 8, 20, 22]

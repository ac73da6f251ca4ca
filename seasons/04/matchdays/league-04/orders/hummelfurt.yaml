lineup:
  T: [1]
  V: [7, 21, 8, 16, 18]
  M: [9, 12, 13, 14]
  S: [17]
effort: 2
effort_points: {M: 3}
home_points: {M: 10}
penalties: [7, 9, 12]
bench: [6, 4, 19, 22]
training: [18]

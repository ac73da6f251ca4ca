lineup:
  T: [1]
  V: [6, 3, 7]
  M: [12, 10, 13, 21, 9]
  S: [17, 15]
effort: 4
effort_points: {M: 6}
home_points: {V: 9, M: 1}
penalties: [12, 17, 6]
bench: [11, 4, 18, 14]
training: [17]

lineup:
  T: [1]
  V: [6, 3, 7, 4]
  M: [12, 13, 10, 21]
  S: [17, 18]
effort: 6
effort_points: {V: 4, M: 5}
home_points: {V: 4, S: 6}
penalties: [6, 12, 13]
bench: [9, 11, 14, 16]
training: [6]

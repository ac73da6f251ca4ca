lineup:
  T: [1]
  V: [6, 3, 7, 4]
  M: [13, 10, 9, 11]
  S: [17, 18]
effort: 4
effort_points: {T: 2, M: 4}
home_points: {V: 5, S: 5}
penalties: [6, 13, 17]
bench: [14, 16, 8, 20]
training: [5, 10]

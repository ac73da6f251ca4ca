lineup:
  T: [1]
  V: [3, 4, 8]
  M: [9, 13, 10, 11]
  S: [16, 17, 15]
effort: 5
effort_points: {T: 1, S: 6}
home_points: {V: 9, S: 1}
penalties: [3, 16, 9]
bench: [14, 19, 20]
training: [6]

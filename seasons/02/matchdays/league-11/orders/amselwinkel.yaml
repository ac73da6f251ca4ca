lineup:
  T: [1]
  V: [6, 3, 7, 4]
  M: [12, 10, 9]
  S: [17, 18, 16]
effort: 6
effort_points: {T: 1, M: 3, S: 5}
home_points: {M: 1, S: 9}
penalties: [12, 17, 6]
bench: [11, 14, 8, 20]
training: [18, 6]

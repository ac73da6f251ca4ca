lineup:
  T: [1]
  V: [6, 8, 4]
  M: [12, 10, 9, 21, 11]
  S: [15, 16]
effort: 7
effort_points: {M: 9, S: 1}
home_points: {V: 4, M: 6}
penalties: [6, 12, 15]
bench: [13, 17, 18, 7]
training: [6]

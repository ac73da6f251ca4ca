lineup:
  T: [90]
  V: [3, 4, 5, 7]
  M: [9, 13, 10, 11]
  S: [16, 15]
effort: 4
effort_points: {T: 2, V: 2, M: 2}
home_points: {M: 5, S: 5}
penalties: [16, 9, 13]
bench: [17, 12, 8, 18]
training: [13]

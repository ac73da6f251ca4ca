lineup:
  T: [90]
  V: [4, 5, 7]
  M: [9, 13, 10, 11]
  S: [16, 15, 17]
effort: 10
effort_points: {T: 1, M: 8, S: 6}
penalties: [16, 9, 13]
bench: [12, 8, 18, 14]
training: [13, 17]

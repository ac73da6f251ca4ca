lineup:
  T: [1]
  V: [3, 6, 8, 4]
  M: [10, 12, 9, 13, 14]
  S: [17]
effort: 4
effort_points: {M: 2, S: 4}
penalties: [3, 6, 8]
bench: [18, 7, 5, 19]
training: [10]

lineup:
  T: [1]
  V: [5, 3, 7, 8]
  M: [9, 13, 10, 11]
  S: [16, 15]
effort: 2
effort_points: {S: 3}
penalties: [5, 16, 9]
bench: [17, 18, 14, 19]
training: [13, 15]

lineup:
  T: [1]
  V: [6, 3, 7]
  M: [12, 10, 21, 9, 11]
  S: [17, 18]
effort: 4
effort_points: {M: 6}
penalties: [12, 17, 6]
bench: [4, 14, 16, 8]
training: [18]

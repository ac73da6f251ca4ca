lineup:
  T: [2]
  V: [4, 5, 8]
  M: [11, 13, 9, 12, 10]
  S: [17, 16]
effort: 2
effort_points: {T: 1, S: 2}
penalties: [4, 5, 11]
bench: [18, 14, 7, 19]
training: [6, 17]

lineup:
  T: [1]
  V: [6, 3, 7, 4]
  M: [12, 13, 21, 9]
  S: [17, 15]
effort: 8
effort_points: {T: 1, S: 11}
penalties: [12, 17, 6]
bench: [11, 14, 16, 8]
training: [17, 13]

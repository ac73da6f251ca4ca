lineup:
  T: [1]
  V: [6, 8, 4]
  M: [10, 9, 21, 11, 13]
  S: [15, 16]
effort: 8
effort_points: {M: 8, S: 4}
penalties: [6, 8, 15]
bench: [17, 18, 7, 14]
training: [8]

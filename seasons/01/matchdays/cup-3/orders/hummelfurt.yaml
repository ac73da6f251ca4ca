lineup:
  T: [1]
  V: [21, 3, 4, 5]
  M: [9, 12, 13, 11]
  S: [15, 16]
effort: 1
effort_points: {M: 1}
penalties: [21, 9, 12]
bench: [6, 7, 17, 8]
training: [9]

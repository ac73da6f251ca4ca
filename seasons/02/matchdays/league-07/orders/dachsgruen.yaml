lineup:
  T: [1]
  V: [3, 6, 5, 7]
  M: [9, 10, 13]
  S: [15, 17, 16]
effort: 1
effort_points: {M: 1}
penalties: [9, 10, 15]
bench: [8, 12, 14, 18]
training: [17, 4]

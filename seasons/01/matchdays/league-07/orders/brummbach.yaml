lineup:
  T: [1]
  V: [6, 3, 4, 5]
  M: [9, 10, 11, 12]
  S: [15, 16]
effort: 5
effort_points: {M: 3, S: 4}
penalties: [6, 9, 15]
bench: [7, 13, 17, 8]
training: [10, 15]

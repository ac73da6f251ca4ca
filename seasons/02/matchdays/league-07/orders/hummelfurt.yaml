lineup:
  T: [1]
  V: [21, 5, 7, 4]
  M: [9, 13, 10, 12]
  S: [17, 16]
effort: 3
effort_points: {M: 3, S: 1}
penalties: [9, 13, 21]
bench: [15, 3, 8, 11]
training: [13, 10]

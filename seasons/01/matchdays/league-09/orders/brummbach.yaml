lineup:
  T: [1]
  V: [6, 3, 5, 7, 8]
  M: [10, 9, 12]
  S: [15, 17]
effort: 8
effort_points: {M: 12}
penalties: [6, 10, 9]
bench: [13, 18, 14, 19]
training: [10]

lineup:
  T: [1]
  V: [5, 6, 7]
  M: [9, 13, 10, 12]
  S: [15, 16, 17]
effort: 3
effort_points: {M: 1, S: 3}
penalties: [15, 5, 9]
bench: [8, 18, 14, 19]
training: [4]

lineup:
  T: [1]
  V: [5, 21, 7]
  M: [10, 12, 13, 14]
  S: [17, 16, 18]
home_points: {M: 6, S: 4}
penalties: [5, 10, 12]
bench: [8, 15, 4, 19]
training: [7, 18]

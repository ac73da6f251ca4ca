lineup:
  T: [1]
  V: [3, 4, 5, 6]
  M: [11, 13, 9]
  S: [15, 17, 16]
home_points: {V: 3, S: 7}
penalties: [3, 15, 4]
bench: [8, 12, 18, 10]

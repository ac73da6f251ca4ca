lineup:
  T: [1]
  V: [4, 6, 3, 7]
  M: [10, 13, 11]
  S: [15, 17, 18]
home_points: {V: 9, S: 1}
penalties: [4, 10, 15]
bench: [12, 5, 14, 2]

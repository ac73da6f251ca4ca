lineup:
  T: [1]
  V: [4, 7, 5, 3]
  M: [9, 10, 13, 11]
  S: [16, 17]
home_points: {S: 10}
penalties: [4, 7, 9]
bench: [18, 12, 14, 2]

lineup:
  T: [1]
  V: [4, 7, 8]
  M: [9, 10, 11, 12, 13]
  S: [15, 17]
home_points: {V: 10}
penalties: [9, 15, 4]
bench: [16, 18, 14, 19]
training: [4]

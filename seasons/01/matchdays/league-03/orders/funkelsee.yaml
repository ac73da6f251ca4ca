lineup:
  T: [1]
  V: [3, 4, 5, 6]
  M: [9, 10, 11, 12]
  S: [15, 16]
home_points: {V: 10}
penalties: [9, 3, 15]
bench: [7, 13, 17, 8]
training: [20]

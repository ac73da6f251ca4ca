lineup:
  T: [1]
  V: [4, 6, 7, 3]
  M: [10, 13, 11, 12]
  S: [15, 17]
penalties: [4, 10, 15]
bench: [18, 5, 14, 2]
training: [7]

lineup:
  T: [1]
  V: [3, 4, 5, 6, 8]
  M: [13, 22, 7]
  S: [15, 17]
penalties: [3, 4, 5]
bench: [9, 16, 18, 14]
training: [7]

lineup:
  T: [1]
  V: [3, 5, 6, 7]
  M: [10, 9, 13, 12]
  S: [15, 16]
penalties: [10, 9, 13]
bench: [11, 17, 8, 18]
training: [12]

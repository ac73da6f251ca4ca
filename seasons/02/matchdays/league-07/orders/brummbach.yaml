lineup:
  T: [1]
  V: [3, 5, 4]
  M: [9, 10, 11, 13, 21]
  S: [15, 16]
penalties: [3, 9, 10]
bench: [17, 18, 14, 7]
training: [3]

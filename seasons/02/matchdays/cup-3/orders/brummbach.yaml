lineup:
  T: [1]
  V: [3, 6, 5]
  M: [9, 11, 13, 21, 14]
  S: [15, 17]
penalties: [3, 6, 9]
bench: [16, 4, 18, 7]
training: [17]

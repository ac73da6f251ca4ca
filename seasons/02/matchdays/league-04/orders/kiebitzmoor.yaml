lineup:
  T: [1]
  V: [3, 6, 4]
  M: [12, 10, 21, 11, 13]
  S: [16, 17]
penalties: [3, 6, 12]
bench: [18, 7, 14, 5]
training: [15, 12]

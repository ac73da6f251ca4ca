lineup:
  T: [1]
  V: [3, 6, 4, 5]
  M: [9, 12, 11, 13]
  S: [17, 15]
effort: 1
effort_points: {T: 1}
penalties: [9, 12, 17]
bench: [16, 7, 8, 18]
training: [13, 6]

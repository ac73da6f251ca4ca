lineup:
  T: [90]
  V: [3, 5, 7]
  M: [9, 13, 11, 12]
  S: [16, 15, 17]
effort: 8
effort_points: {T: 1, V: 4, M: 7}
penalties: [16, 9, 13]
bench: [8, 18, 14, 19]
training: [17]

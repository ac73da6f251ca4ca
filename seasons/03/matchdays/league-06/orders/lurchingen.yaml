lineup:
  T: [1]
  V: [4, 7, 5]
  M: [9, 10, 13, 11]
  S: [16, 17, 18]
effort: 4
effort_points: {T: 1, V: 4, M: 1}
penalties: [4, 7, 9]
bench: [12, 14, 2, 3]
training: [13]

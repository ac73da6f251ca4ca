lineup:
  T: [1]
  V: [3, 5, 4]
  M: [9, 13, 10, 11]
  S: [16, 17, 15]
effort: 8
effort_points: {T: 1, S: 11}
penalties: [3, 16, 9]
bench: [6, 7, 12, 8]
training: [5]

lineup:
  T: [1]
  V: [3, 4, 5, 6]
  M: [9, 10, 11, 12]
  S: [15, 16]
effort: 8
effort_points: {V: 9, M: 3}
penalties: [3, 9, 15]
bench: [7, 13, 17, 8]
training: [3]

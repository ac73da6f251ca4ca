lineup:
  T: [1]
  V: [3, 4, 5, 6]
  M: [9, 10, 11, 13]
  S: [15, 16]
effort: 9
effort_points: {V: 7, S: 6}
penalties: [3, 15, 9]
bench: [7, 17, 8, 18]
training: [16]

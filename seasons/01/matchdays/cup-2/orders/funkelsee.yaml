lineup:
  T: [1]
  V: [3, 6, 4, 5]
  M: [9, 11, 10, 13]
  S: [15, 16]
effort: 5
effort_points: {T: 2, V: 2, S: 3}
penalties: [3, 6, 9]
bench: [7, 17, 8, 18]
training: [11]

lineup:
  T: [2]
  V: [3, 4, 5, 6]
  M: [9, 10, 12, 13]
  S: [15, 16]
effort: 8
effort_points: {T: 2, V: 10}
penalties: [9, 15, 3]
bench: [7, 17, 8, 18]
training: [15]

lineup:
  T: [1]
  V: [3, 4, 5, 6]
  M: [9, 10, 11, 12]
  S: [15, 16]
effort: 4
effort_points: {T: 2, S: 4}
penalties: [15, 9, 3]
bench: [7, 17, 8, 18]
training: [15]

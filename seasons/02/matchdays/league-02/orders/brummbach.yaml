lineup:
  T: [1]
  V: [3, 6, 5]
  M: [9, 10, 11, 13, 21]
  S: [15, 16]
effort: 3
effort_points: {T: 1, M: 3}
penalties: [9, 3, 6]
bench: [12, 17, 4, 18]
training: [22, 6]

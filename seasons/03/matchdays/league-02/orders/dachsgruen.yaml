lineup:
  T: [2]
  V: [3, 4, 6]
  M: [9, 10, 11, 13]
  S: [15, 17, 16]
effort: 4
effort_points: {T: 2, V: 4}
penalties: [3, 4, 6]
bench: [1, 8, 18, 7]
training: [5]

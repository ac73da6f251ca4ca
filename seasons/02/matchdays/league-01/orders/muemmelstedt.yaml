lineup:
  T: [1]
  V: [3, 5, 6]
  M: [9, 13, 11, 10]
  S: [16, 17, 15]
effort: 8
effort_points: {T: 2, V: 10}
penalties: [3, 5, 6]
bench: [4, 8, 14, 7]

lineup:
  T: [1]
  V: [3, 4, 5, 6]
  M: [9, 10, 11, 12, 13]
  S: [15]
effort: 7
effort_points: {T: 2, M: 8}
penalties: [9, 3, 15]
bench: [16, 7, 17, 8]

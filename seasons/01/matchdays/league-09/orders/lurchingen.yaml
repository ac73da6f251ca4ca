lineup:
  T: [1]
  V: [3, 4, 5, 6]
  M: [9, 10, 11]
  S: [16, 17, 15]
effort: 5
effort_points: {T: 2, S: 5}
penalties: [9, 16, 17]
bench: [7, 12, 13, 8]

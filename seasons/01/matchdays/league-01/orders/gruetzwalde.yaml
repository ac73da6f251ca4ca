lineup:
  T: [1]
  V: [3, 4, 5, 6, 7]
  M: [9, 10, 11]
  S: [15, 16]
effort: 6
effort_points: {M: 5, S: 4}
penalties: [9, 3, 15]
bench: [12, 13, 17, 8]

lineup:
  T: [1]
  V: [3, 4, 5, 6, 7]
  M: [9, 10, 11]
  S: [15, 16]
effort: 8
effort_points: {T: 1, M: 4, S: 7}
penalties: [9, 3, 15]
bench: [12, 13, 17, 8]

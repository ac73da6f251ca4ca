lineup:
  T: [1]
  V: [3, 4, 5, 7]
  M: [9, 10, 11]
  S: [15, 17, 16]
effort: 6
effort_points: {T: 1, S: 8}
penalties: [9, 15, 10]
bench: [12, 13, 8, 18]

lineup:
  T: [1]
  V: [6, 4, 5, 7]
  M: [9, 10, 11]
  S: [15, 16, 17]
effort: 5
effort_points: {T: 1, M: 5, S: 1}
penalties: [6, 9, 15]
bench: [12, 13, 8, 18]

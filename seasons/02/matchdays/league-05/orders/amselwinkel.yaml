lineup:
  T: [2]
  V: [6, 3, 7]
  M: [12, 10, 13, 21]
  S: [17, 15, 18]
effort: 8
effort_points: {M: 3, S: 9}
penalties: [12, 6, 10]
bench: [9, 11, 4, 14]

lineup:
  T: [1]
  V: [21, 5, 7, 4]
  M: [9, 10, 13, 12]
  S: [17, 16]
effort: 2
effort_points: {T: 2, M: 1}
penalties: [9, 21, 5]
bench: [3, 8, 11, 18]

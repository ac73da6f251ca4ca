lineup:
  T: [1]
  V: [21, 7, 4, 3]
  M: [9, 10, 12]
  S: [16, 15, 18]
effort: 7
effort_points: {T: 1, V: 7, M: 2}
penalties: [9, 10, 21]
bench: [8, 11, 6, 14]

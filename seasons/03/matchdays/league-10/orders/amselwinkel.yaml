lineup:
  T: [1]
  V: [3, 5, 6, 7]
  M: [8, 10, 12, 15]
  S: [17, 18]
effort: 6
effort_points: {T: 1, S: 8}
penalties: [3, 5, 6]
bench: [21, 11, 14, 4]

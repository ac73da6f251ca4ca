lineup:
  T: [1]
  V: [5, 6, 7]
  M: [8, 10, 12, 13, 21]
  S: [17, 18]
effort: 10
effort_points: {V: 8, S: 7}
penalties: [5, 6, 8]
bench: [15, 11, 14, 4]

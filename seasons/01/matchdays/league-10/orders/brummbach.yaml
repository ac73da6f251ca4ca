lineup:
  T: [1]
  V: [6, 3, 4, 5]
  M: [10, 9, 11, 12, 13]
  S: [15]
effort: 4
effort_points: {T: 2, M: 2, S: 2}
penalties: [6, 10, 15]
bench: [17, 18, 14, 19]

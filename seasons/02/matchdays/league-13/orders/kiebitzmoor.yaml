lineup:
  T: [1]
  V: [3, 6, 8]
  M: [10, 9, 21, 11, 13]
  S: [15, 16]
effort: 4
effort_points: {V: 4, M: 2}
penalties: [3, 6, 15]
bench: [17, 18, 4, 7]

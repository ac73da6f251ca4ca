lineup:
  T: [1]
  V: [3, 4, 5, 6, 8]
  M: [9, 12, 13]
  S: [15, 16]
effort: 2
effort_points: {T: 1, S: 2}
penalties: [15, 3, 9]
bench: [17, 18, 19, 20]

lineup:
  T: [1]
  V: [3, 6, 5, 16]
  M: [9, 10, 11, 13]
  S: [15, 17]
effort: 8
effort_points: {T: 2, V: 5, S: 5}
penalties: [3, 6, 9]
bench: [18, 14, 12, 19]

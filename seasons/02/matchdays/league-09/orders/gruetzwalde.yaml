lineup:
  T: [1]
  V: [5, 6, 3, 7]
  M: [13, 12, 10]
  S: [15, 16, 17]
effort: 10
effort_points: {T: 2, V: 4, M: 9}
penalties: [5, 6, 15]
bench: [18, 11, 14, 8]

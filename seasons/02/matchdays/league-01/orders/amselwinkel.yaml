lineup:
  T: [2]
  V: [5, 6, 4]
  M: [10, 12, 13, 21, 9]
  S: [17, 15]
effort: 8
effort_points: {T: 1, V: 6, M: 5}
penalties: [5, 6, 10]
bench: [11, 18, 14, 16]

lineup:
  T: [1]
  V: [3, 6, 5, 7]
  M: [10, 13, 12]
  S: [15, 17, 16]
effort: 6
effort_points: {T: 2, V: 7}
penalties: [3, 10, 15]
bench: [8, 14, 18, 19]

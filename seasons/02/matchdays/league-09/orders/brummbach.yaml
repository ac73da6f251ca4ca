lineup:
  T: [1]
  V: [6, 4, 17]
  M: [9, 10, 11, 21, 12]
  S: [15, 16]
effort: 6
effort_points: {T: 2, V: 7}
penalties: [6, 9, 10]
bench: [18, 14, 7, 19]

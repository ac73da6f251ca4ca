lineup:
  T: [1]
  V: [5, 6, 17]
  M: [12, 9, 10, 11, 14]
  S: [15, 16]
effort: 8
effort_points: {T: 1, V: 4, M: 7}
penalties: [5, 6, 12]
bench: [18, 7, 8, 19]

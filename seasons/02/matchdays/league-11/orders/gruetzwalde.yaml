lineup:
  T: [1]
  V: [5, 6, 3]
  M: [13, 12, 11, 14, 17]
  S: [15, 16]
effort: 6
effort_points: {V: 4, M: 5}
penalties: [5, 6, 13]
bench: [18, 7, 8, 19]
training: [12]

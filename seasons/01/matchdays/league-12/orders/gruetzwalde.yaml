lineup:
  T: [1]
  V: [5, 6, 4, 7]
  M: [10, 11, 13, 12]
  S: [15, 17]
effort: 8
effort_points: {T: 2, M: 1, S: 9}
penalties: [5, 6, 15]
bench: [8, 18, 14, 19]
training: [16]

lineup:
  T: [1]
  V: [21, 3, 4, 6]
  M: [10, 9, 12, 13]
  S: [15, 16]
effort: 2
effort_points: {T: 1, S: 2}
penalties: [21, 10, 9]
bench: [11, 7, 17, 8]
training: [21]

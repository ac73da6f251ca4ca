lineup:
  T: [1]
  V: [3, 6, 4, 5]
  M: [10, 11, 13]
  S: [15, 16, 18]
effort: 4
effort_points: {T: 1, V: 5}
penalties: [3, 6, 4]
bench: [9, 12, 14, 8]
training: [18]

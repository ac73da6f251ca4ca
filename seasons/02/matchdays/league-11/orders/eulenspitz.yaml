lineup:
  T: [1]
  V: [3, 7, 21]
  M: [11, 13, 22, 9, 12]
  S: [15, 16]
effort: 2
effort_points: {T: 1, V: 2}
penalties: [3, 11, 13]
bench: [18, 10, 14, 19]
training: [4]

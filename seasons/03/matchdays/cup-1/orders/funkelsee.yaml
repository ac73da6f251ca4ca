lineup:
  T: [19]
  V: [3, 4, 6, 7]
  M: [10, 11, 13, 12]
  S: [15, 18]
effort: 4
effort_points: {T: 2, V: 3, M: 1}
penalties: [3, 4, 6]
bench: [5, 22, 2, 14]
training: [18]

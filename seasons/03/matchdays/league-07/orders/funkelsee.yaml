lineup:
  T: [1]
  V: [3, 4, 6, 7]
  M: [10, 11, 13, 12]
  S: [15, 18]
effort: 8
effort_points: {V: 12}
penalties: [3, 4, 6]
bench: [5, 22, 2, 14]
training: [12]

lineup:
  T: [1]
  V: [3, 5, 6, 7]
  M: [8, 10, 12, 21, 11]
  S: [18]
effort: 2
effort_points: {V: 3}
penalties: [3, 5, 6]
bench: [14, 4, 9, 20]
training: [15]

lineup:
  T: [1]
  V: [3, 4, 5]
  M: [22, 7, 6, 14, 9]
  S: [15, 18]
effort: 8
effort_points: {T: 2, M: 10}
penalties: [3, 4, 5]
bench: [8, 23, 19, 20]
training: [14]

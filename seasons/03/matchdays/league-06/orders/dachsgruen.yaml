lineup:
  T: [2]
  V: [3, 4, 6]
  M: [9, 10, 13, 11]
  S: [15, 17, 16]
effort: 5
effort_points: {T: 1, M: 6}
penalties: [3, 4, 6]
bench: [8, 1, 18, 7]
training: [8, 13]

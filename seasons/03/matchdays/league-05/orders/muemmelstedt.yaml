lineup:
  T: [1]
  V: [5, 21, 10, 7]
  M: [9, 13, 11, 14]
  S: [16, 4]
effort: 9
effort_points: {T: 1, V: 11, M: 1}
penalties: [5, 9, 13]
bench: [15, 12, 18, 19]
training: [14]

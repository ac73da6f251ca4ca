lineup:
  T: [1]
  V: [4, 6, 7, 5]
  M: [9, 10, 13]
  S: [15, 16, 2]
effort: 8
effort_points: {T: 2, M: 4, S: 6}
penalties: [4, 6, 7]
bench: [18, 11, 12, 14]
training: [2]

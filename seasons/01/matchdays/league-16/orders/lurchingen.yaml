lineup:
  T: [1]
  V: [3, 4, 6, 7]
  M: [9, 11, 13]
  S: [15, 16, 17]
effort: 4
effort_points: {T: 2, M: 4}
penalties: [9, 15, 16]
bench: [12, 8, 18, 14]
training: [4, 13]

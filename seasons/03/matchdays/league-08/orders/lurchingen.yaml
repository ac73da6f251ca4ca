lineup:
  T: [1]
  V: [4, 7, 5, 8]
  M: [9, 10, 13]
  S: [15, 16, 17]
effort: 5
effort_points: {T: 2, M: 5}
penalties: [4, 7, 9]
bench: [18, 2, 11, 12]
training: [6, 2]

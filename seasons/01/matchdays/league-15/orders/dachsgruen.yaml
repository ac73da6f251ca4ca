lineup:
  T: [1]
  V: [4, 5, 7, 8]
  M: [9, 10, 11]
  S: [15, 17, 16]
effort: 8
effort_points: {T: 2, M: 2, S: 8}
penalties: [9, 15, 4]
bench: [12, 13, 18, 14]
training: [3]

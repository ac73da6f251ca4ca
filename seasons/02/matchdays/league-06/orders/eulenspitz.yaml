lineup:
  T: [1]
  V: [4, 5, 6, 8]
  M: [11, 13, 9]
  S: [15, 17, 16]
effort: 3
effort_points: {T: 1, V: 3}
penalties: [11, 15, 4]
bench: [12, 18, 10, 14]
training: [3]

lineup:
  T: [1]
  V: [4, 6, 17, 3, 7]
  M: [9, 10, 13]
  S: [15, 16]
effort: 8
effort_points: {T: 1, V: 5, S: 6}
penalties: [9, 15, 4]
bench: [11, 12, 18, 5]
training: [2]

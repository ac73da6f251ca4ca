lineup:
  T: [1]
  V: [3, 4, 5, 6]
  M: [11, 13, 9]
  S: [15, 17, 16]
effort: 5
effort_points: {T: 1, V: 6}
penalties: [11, 15, 3]
bench: [8, 12, 18, 10]
training: [11]

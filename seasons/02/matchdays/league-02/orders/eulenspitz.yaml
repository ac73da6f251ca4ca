lineup:
  T: [1]
  V: [3, 4, 5, 6]
  M: [11, 13, 9]
  S: [15, 17, 16]
effort: 4
effort_points: {T: 1, V: 1, S: 4}
penalties: [3, 15, 4]
bench: [8, 12, 18, 10]
training: [21]

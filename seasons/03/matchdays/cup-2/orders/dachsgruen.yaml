lineup:
  T: [2]
  V: [3, 4, 8]
  M: [10, 11, 13, 1]
  S: [15, 17, 16]
effort: 5
effort_points: {T: 1, S: 6}
penalties: [3, 4, 10]
bench: [18, 7, 5, 19]
training: [16]

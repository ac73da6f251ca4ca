lineup:
  T: [1]
  V: [3, 5, 6]
  M: [8, 10, 12, 13, 21]
  S: [17, 18]
effort: 6
effort_points: {T: 1, M: 6, S: 2}
penalties: [3, 5, 6]
bench: [15, 11, 14, 4]
training: [7, 15]

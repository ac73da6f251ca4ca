lineup:
  T: [1]
  V: [3, 4, 5, 6, 7]
  M: [10, 13, 12]
  S: [15, 16]
effort: 5
effort_points: {T: 2, M: 5}
penalties: [3, 10, 15]
bench: [17, 8, 18, 14]
training: [13, 10]

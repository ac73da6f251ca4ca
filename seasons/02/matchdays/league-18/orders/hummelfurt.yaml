lineup:
  T: [1]
  V: [5, 3, 8]
  M: [9, 10, 12, 13, 11]
  S: [17, 16]
effort: 3
effort_points: {T: 2, S: 2}
penalties: [5, 9, 10]
bench: [15, 18, 6, 14]
training: [16]

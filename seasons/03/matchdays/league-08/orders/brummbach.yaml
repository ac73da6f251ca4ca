lineup:
  T: [1]
  V: [3, 6, 21]
  M: [9, 10, 11, 13]
  S: [15, 17, 16]
effort: 2
effort_points: {T: 2, M: 1}
penalties: [3, 6, 9]
bench: [18, 14, 12, 19]
training: [17]

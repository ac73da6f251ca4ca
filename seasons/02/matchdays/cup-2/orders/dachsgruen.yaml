lineup:
  T: [1]
  V: [3, 6, 5, 7, 8]
  M: [9, 13, 16]
  S: [15, 17]
effort: 5
effort_points: {T: 1, M: 6}
penalties: [3, 9, 15]
bench: [12, 14, 18, 19]
training: [3]

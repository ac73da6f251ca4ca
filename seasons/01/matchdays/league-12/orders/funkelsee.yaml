lineup:
  T: [2]
  V: [6, 4, 5, 8]
  M: [9, 13, 10, 12]
  S: [15, 16]
effort: 9
effort_points: {T: 2, M: 8, S: 3}
penalties: [6, 9, 13]
bench: [17, 18, 14, 20]
training: [13]

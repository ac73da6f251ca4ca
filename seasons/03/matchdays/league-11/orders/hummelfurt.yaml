lineup:
  T: [2]
  V: [5, 7, 8]
  M: [9, 12, 13, 14, 18]
  S: [17, 16]
effort: 4
effort_points: {T: 1, V: 5}
penalties: [5, 7, 9]
bench: [15, 4, 19, 20]
training: [8]

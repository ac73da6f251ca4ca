lineup:
  T: [1]
  V: [5, 6, 3, 8]
  M: [9, 13, 10, 11, 12]
  S: [16]
effort: 7
effort_points: {T: 2, V: 7, M: 1}
penalties: [5, 6, 16]
bench: [17, 18, 14, 19]
training: [12, 4]

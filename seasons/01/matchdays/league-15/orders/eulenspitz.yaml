lineup:
  T: [1]
  V: [5, 6, 7, 8]
  M: [11, 13, 10]
  S: [15, 16, 17]
effort: 9
effort_points: {T: 1, V: 4, M: 8}
penalties: [15, 5, 11]
bench: [12, 18, 14, 19]
training: [13]

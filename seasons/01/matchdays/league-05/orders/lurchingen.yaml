lineup:
  T: [1]
  V: [3, 4, 5, 6, 7]
  M: [9, 10, 11]
  S: [15, 17]
effort: 2
effort_points: {T: 2, V: 1}
penalties: [9, 3, 15]
bench: [16, 12, 13, 8]
training: [17]

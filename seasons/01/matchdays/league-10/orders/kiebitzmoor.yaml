lineup:
  T: [1]
  V: [3, 4, 5, 6]
  M: [9, 12, 10, 21]
  S: [15, 16]
effort: 4
effort_points: {T: 1, V: 1, S: 4}
penalties: [3, 15, 9]
bench: [7, 13, 17, 8]

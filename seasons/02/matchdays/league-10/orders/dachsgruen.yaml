lineup:
  T: [1]
  V: [3, 6, 5]
  M: [10, 11, 13, 12]
  S: [15, 17, 16]
effort: 5
effort_points: {T: 1, V: 4, S: 2}
penalties: [3, 10, 15]
bench: [7, 8, 14, 18]

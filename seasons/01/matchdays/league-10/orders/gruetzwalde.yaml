lineup:
  T: [1]
  V: [5, 6, 3, 4]
  M: [9, 10, 11, 12]
  S: [15, 17]
effort: 5
effort_points: {T: 2, V: 4, S: 1}
penalties: [5, 6, 9]
bench: [7, 13, 8, 18]

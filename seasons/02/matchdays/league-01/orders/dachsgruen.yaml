lineup:
  T: [1]
  V: [3, 4, 6, 5]
  M: [10, 11, 13]
  S: [15, 17, 16]
effort: 9
effort_points: {T: 1, V: 3, M: 9}
penalties: [3, 15, 4]
bench: [7, 8, 12, 14]

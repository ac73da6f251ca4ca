lineup:
  T: [1]
  V: [3, 6, 5]
  M: [9, 10, 11, 13, 21]
  S: [15, 17]
effort: 7
effort_points: {T: 1, V: 9}
penalties: [3, 6, 9]
bench: [16, 18, 14, 12]

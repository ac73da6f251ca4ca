lineup:
  T: [1]
  V: [3, 6, 4, 5]
  M: [11, 13, 10, 12]
  S: [15, 16]
effort: 4
effort_points: {T: 2, V: 4}
penalties: [3, 6, 11]
bench: [22, 14, 8, 17]
training: [13]

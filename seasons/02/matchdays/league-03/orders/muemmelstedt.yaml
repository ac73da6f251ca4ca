lineup:
  T: [2]
  V: [3, 5, 6, 4]
  M: [9, 13, 11, 10]
  S: [16, 17]
effort: 3
effort_points: {T: 1, V: 3}
penalties: [3, 16, 5]
bench: [15, 8, 14, 7]
training: [16, 13]

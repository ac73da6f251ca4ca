lineup:
  T: [1]
  V: [3, 6, 5]
  M: [9, 10, 11, 13]
  S: [15, 17, 16]
effort: 1
effort_points: {T: 1}
penalties: [9, 15, 3]
bench: [7, 8, 12, 14]
training: [15, 10]

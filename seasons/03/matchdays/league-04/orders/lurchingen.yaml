lineup:
  T: [21]
  V: [4, 7, 6, 5]
  M: [9, 10, 13]
  S: [16, 17, 2]
effort: 3
effort_points: {T: 2, S: 2}
penalties: [4, 9, 10]
bench: [11, 12, 14, 3]
training: [7]

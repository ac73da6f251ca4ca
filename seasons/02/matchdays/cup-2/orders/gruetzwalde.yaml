lineup:
  T: [1]
  V: [5, 4, 3]
  M: [13, 12, 9, 10]
  S: [15, 16, 17]
effort: 5
effort_points: {T: 1, S: 6}
penalties: [5, 15, 16]
bench: [18, 11, 14, 7]
training: [13]

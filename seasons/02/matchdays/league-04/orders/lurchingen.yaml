lineup:
  T: [1]
  V: [4, 6, 3, 7]
  M: [9, 10, 13]
  S: [15, 17, 16]
effort: 2
effort_points: {T: 1, S: 2}
penalties: [9, 15, 17]
bench: [11, 12, 18, 5]
training: [17]

lineup:
  T: [1]
  V: [3, 4, 5]
  M: [13, 9, 12, 10]
  S: [15, 17, 16]
effort: 8
effort_points: {T: 2, M: 2, S: 8}
penalties: [3, 4, 5]
bench: [8, 18, 14, 7]
training: [17]

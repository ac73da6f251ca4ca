lineup:
  T: [21]
  V: [4, 7, 6, 5]
  M: [9, 10, 13, 11]
  S: [16, 17]
effort: 7
effort_points: {V: 2, M: 8}
penalties: [4, 7, 9]
bench: [12, 14, 2, 3]
training: [7]

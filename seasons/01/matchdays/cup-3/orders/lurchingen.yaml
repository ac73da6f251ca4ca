lineup:
  T: [1]
  V: [3, 6, 7, 8]
  M: [9, 10, 11]
  S: [16, 15, 17]
effort: 3
effort_points: {T: 2, M: 2}
penalties: [9, 16, 10]
bench: [12, 13, 18, 14]
training: [10]

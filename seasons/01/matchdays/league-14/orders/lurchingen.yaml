lineup:
  T: [1]
  V: [3, 5, 6, 7]
  M: [9, 11, 12]
  S: [15, 16, 17]
effort: 9
effort_points: {T: 2, V: 7, M: 4}
penalties: [9, 15, 16]
bench: [13, 18, 14, 19]
training: [10, 15]

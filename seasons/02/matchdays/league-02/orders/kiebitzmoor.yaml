lineup:
  T: [1]
  V: [3, 6, 4]
  M: [10, 12, 9, 21, 11]
  S: [15, 16]
effort: 7
effort_points: {T: 1, V: 6, M: 3}
penalties: [3, 15, 6]
bench: [13, 17, 18, 7]
training: [5]

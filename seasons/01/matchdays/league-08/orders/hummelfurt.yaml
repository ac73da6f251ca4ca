lineup:
  T: [2]
  V: [3, 4, 5, 6, 7]
  M: [10, 13, 11]
  S: [15, 16]
effort: 4
effort_points: {T: 1, V: 2, M: 3}
penalties: [10, 13, 3]
bench: [12, 17, 8, 18]
training: [10, 12]

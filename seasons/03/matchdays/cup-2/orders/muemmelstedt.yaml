lineup:
  T: [1]
  V: [3, 6, 21]
  M: [11, 13, 14, 10, 12]
  S: [16, 17]
effort: 4
effort_points: {T: 1, V: 4, M: 1}
penalties: [3, 6, 11]
bench: [8, 4, 15, 18]
training: [12]

lineup:
  T: [1]
  V: [5, 7, 21]
  M: [9, 10, 12, 13]
  S: [17, 16, 18]
effort: 8
effort_points: {T: 1, M: 1, S: 10}
penalties: [5, 7, 9]
bench: [8, 14, 15, 4]
training: [18]

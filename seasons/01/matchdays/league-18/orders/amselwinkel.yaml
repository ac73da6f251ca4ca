lineup:
  T: [2]
  V: [5, 7, 8]
  M: [10, 9, 12, 13, 11]
  S: [17, 15]
effort: 6
effort_points: {T: 1, V: 6, M: 2}
penalties: [5, 10, 9]
bench: [16, 18, 14, 20]
training: [10]

lineup:
  T: [2]
  V: [21, 5, 7]
  M: [9, 10, 12, 13]
  S: [17, 16, 15]
effort: 7
effort_points: {T: 1, M: 7, S: 2}
penalties: [9, 21, 5]
bench: [4, 3, 8, 18]
training: [7]

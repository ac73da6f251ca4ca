lineup:
  T: [2]
  V: [5, 6, 7]
  M: [10, 13, 21, 9]
  S: [17, 15, 18]
effort: 1
effort_points: {T: 1}
penalties: [5, 6, 10]
bench: [11, 4, 14, 16]
training: [3]

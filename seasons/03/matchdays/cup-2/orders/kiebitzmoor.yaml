lineup:
  T: [1]
  V: [3, 8, 13, 4]
  M: [10, 21, 9]
  S: [15, 16, 18]
effort: 3
effort_points: {V: 2, M: 2}
penalties: [3, 8, 10]
bench: [14, 5, 17, 19]
training: [4]

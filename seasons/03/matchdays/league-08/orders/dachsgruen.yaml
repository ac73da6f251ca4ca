lineup:
  T: [2]
  V: [3, 4, 8, 7]
  M: [10, 13, 1]
  S: [15, 17, 18]
effort: 3
effort_points: {V: 4}
penalties: [3, 4, 10]
bench: [5, 19, 20, 21]
training: [11]

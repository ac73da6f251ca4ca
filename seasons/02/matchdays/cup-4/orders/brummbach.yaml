lineup:
  T: [1]
  V: [3, 4, 7]
  M: [10, 13, 21, 14]
  S: [15, 17, 18]
effort: 3
effort_points: {T: 1, S: 3}
penalties: [3, 10, 15]
bench: [19, 20, 22, 8]
training: [5]

lineup:
  T: [1]
  V: [6, 3, 7, 5]
  M: [10, 13, 11]
  S: [15, 17, 18]
effort: 4
effort_points: {T: 1, V: 5}
penalties: [15, 17, 10]
bench: [12, 14, 2, 8]
training: [10, 15]

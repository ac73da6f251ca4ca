lineup:
  T: [1]
  V: [3, 4, 6, 7, 5]
  M: [10, 11, 13]
  S: [15, 18]
effort: 7
effort_points: {T: 1, S: 9}
penalties: [3, 4, 6]
bench: [12, 22, 2, 14]
training: [2]

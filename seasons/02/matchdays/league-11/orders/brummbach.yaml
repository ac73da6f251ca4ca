lineup:
  T: [2]
  V: [6, 4, 7, 18]
  M: [11, 13, 21, 14]
  S: [15, 17]
effort: 5
effort_points: {T: 1, V: 4, S: 2}
penalties: [6, 11, 15]
bench: [19, 20, 22, 8]
training: [13]

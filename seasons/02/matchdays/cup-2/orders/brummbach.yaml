lineup:
  T: [1]
  V: [3, 6, 4]
  M: [9, 10, 11, 13, 21]
  S: [15, 16]
effort: 7
effort_points: {V: 6, S: 4}
penalties: [3, 6, 9]
bench: [12, 17, 18, 14]
training: [11, 13]

lineup:
  T: [2]
  V: [3, 6, 5]
  M: [10, 11, 13, 14]
  S: [16, 17, 18]
effort: 8
effort_points: {V: 4, S: 8}
penalties: [3, 6, 10]
bench: [12, 19, 20, 22]
training: [16]

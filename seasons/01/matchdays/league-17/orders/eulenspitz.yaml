lineup:
  T: [1]
  V: [5, 6, 7]
  M: [11, 9, 13, 10]
  S: [15, 16, 17]
effort: 5
effort_points: {V: 6, S: 1}
penalties: [15, 5, 11]
bench: [18, 14, 19, 20]
training: [4]

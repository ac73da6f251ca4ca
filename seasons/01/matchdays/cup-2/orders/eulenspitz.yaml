lineup:
  T: [1]
  V: [3, 4, 5, 6, 7]
  M: [11, 9, 12]
  S: [16, 17]
effort: 5
effort_points: {T: 1, S: 6}
penalties: [11, 3, 9]
bench: [8, 18, 19, 20]
training: [11]

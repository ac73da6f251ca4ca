lineup:
  T: [2]
  V: [21, 5, 7, 4]
  M: [9, 10, 12, 13]
  S: [16, 15]
effort: 10
effort_points: {T: 2, M: 13}
penalties: [9, 10, 12]
bench: [8, 11, 18, 6]
training: [5, 17]

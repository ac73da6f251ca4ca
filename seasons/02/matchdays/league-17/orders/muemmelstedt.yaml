lineup:
  T: [2]
  V: [3, 5, 21]
  M: [9, 11, 14, 10]
  S: [16, 17, 15]
effort: 2
effort_points: {T: 1, M: 2}
penalties: [3, 5, 9]
bench: [4, 8, 7, 12]
training: [11]

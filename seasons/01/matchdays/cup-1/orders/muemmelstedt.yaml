lineup:
  T: [1]
  V: [3, 4, 5]
  M: [9, 10, 11, 13, 12]
  S: [16, 15]
effort: 9
effort_points: {V: 1, S: 12}
penalties: [9, 16, 3]
bench: [7, 17, 8, 18]
training: [16]

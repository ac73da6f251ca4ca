lineup:
  T: [2]
  V: [3, 4, 6, 8]
  M: [9, 10, 11]
  S: [15, 17, 16]
effort: 8
effort_points: {V: 12}
penalties: [3, 4, 6]
bench: [1, 18, 7, 5]
training: [8, 13]

lineup:
  T: [1]
  V: [3, 5, 8]
  M: [11, 13, 9, 12]
  S: [15, 17, 16]
effort: 4
effort_points: {V: 6}
penalties: [15, 3, 11]
bench: [18, 10, 14, 7]
training: [11]

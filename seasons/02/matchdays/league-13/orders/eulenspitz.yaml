lineup:
  T: [2]
  V: [3, 5, 6, 8]
  M: [11, 13, 22, 9]
  S: [15, 17]
effort: 7
effort_points: {V: 10}
penalties: [3, 5, 11]
bench: [16, 12, 18, 10]
training: [22, 6]

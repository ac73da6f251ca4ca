lineup:
  T: [1]
  V: [3, 4, 6, 7]
  M: [10, 11, 12, 13]
  S: [15, 16]
effort: 5
effort_points: {V: 7}
penalties: [3, 15, 4]
bench: [17, 8, 18, 14]
training: [20]

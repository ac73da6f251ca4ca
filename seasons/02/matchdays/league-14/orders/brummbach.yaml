lineup:
  T: [1]
  V: [3, 6, 5, 4]
  M: [10, 11, 13]
  S: [15, 17, 16]
effort: 7
effort_points: {V: 8, M: 2}
penalties: [3, 6, 10]
bench: [21, 18, 14, 7]
training: [17]

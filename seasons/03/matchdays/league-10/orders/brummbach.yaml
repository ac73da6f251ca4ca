lineup:
  T: [1]
  V: [3, 6, 21, 5]
  M: [10, 11, 13]
  S: [15, 17, 16]
effort: 3
effort_points: {T: 1, M: 3}
penalties: [3, 6, 10]
bench: [24, 18, 14, 23]

lineup:
  T: [2]
  V: [3, 6, 4, 7, 5]
  M: [10, 11, 13, 9]
  S: [16]
effort: 3
effort_points: {V: 1, S: 3}
penalties: [3, 6, 4]
bench: [12, 18, 14, 8]
training: [21]

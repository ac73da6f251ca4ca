lineup:
  T: [1]
  V: [21, 3, 4, 6]
  M: [9, 12, 11]
  S: [15, 16, 17]
effort: 8
effort_points: {T: 1, M: 10, S: 1}
penalties: [9, 21, 12]
bench: [8, 18, 14, 19]
training: [5]

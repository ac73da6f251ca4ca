lineup:
  T: [1]
  V: [3, 4, 5, 6, 7]
  M: [9, 12, 13]
  S: [16, 17]
effort: 9
effort_points: {T: 2, M: 4, S: 7}
penalties: [3, 9, 4]
bench: [8, 18, 14, 19]
training: [15, 12]

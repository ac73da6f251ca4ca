lineup:
  T: [1]
  V: [4, 3, 5, 6, 7]
  M: [9, 11, 12]
  S: [15, 17]
effort: 6
effort_points: {T: 2, M: 7}
penalties: [9, 15, 4]
bench: [8, 18, 14, 19]
training: [4]

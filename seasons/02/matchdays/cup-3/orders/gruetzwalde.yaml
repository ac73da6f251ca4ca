lineup:
  T: [1]
  V: [5, 6, 3]
  M: [12, 13, 9, 10]
  S: [15, 16, 17]
effort: 8
effort_points: {T: 1, M: 11}
penalties: [5, 6, 12]
bench: [18, 11, 14, 7]
training: [4]

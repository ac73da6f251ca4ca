lineup:
  T: [1]
  V: [3, 5, 7]
  M: [9, 10, 11, 12, 13]
  S: [15, 17]
effort: 7
effort_points: {M: 6, S: 4}
penalties: [9, 15, 10]
bench: [16, 8, 18, 14]
training: [4]

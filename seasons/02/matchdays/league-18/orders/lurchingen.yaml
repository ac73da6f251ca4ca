lineup:
  T: [1]
  V: [4, 6, 7, 3]
  M: [9, 13, 11]
  S: [15, 16, 17]
effort: 5
effort_points: {M: 6, S: 1}
penalties: [4, 9, 15]
bench: [12, 18, 5, 14]
training: [1]

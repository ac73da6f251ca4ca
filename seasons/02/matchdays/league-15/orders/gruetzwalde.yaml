lineup:
  T: [1]
  V: [4, 5, 3]
  M: [12, 13, 10, 11]
  S: [15, 16, 17]
effort: 10
effort_points: {M: 8, S: 7}
penalties: [4, 5, 12]
bench: [18, 14, 7, 8]
training: [4, 17]

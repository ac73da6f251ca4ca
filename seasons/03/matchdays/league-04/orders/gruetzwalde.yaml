lineup:
  T: [1]
  V: [4, 5, 6]
  M: [12, 13, 9, 10]
  S: [15, 16, 17]
effort: 6
effort_points: {M: 3, S: 6}
penalties: [4, 5, 6]
bench: [3, 14, 18, 22]
training: [14, 17]

lineup:
  T: [2]
  V: [4, 5, 6, 3]
  M: [13, 10, 11]
  S: [15, 16, 17]
effort: 4
effort_points: {S: 6}
penalties: [4, 5, 6]
bench: [18, 14, 7, 8]
training: [17]

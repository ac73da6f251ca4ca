lineup:
  T: [2]
  V: [4, 5, 7]
  M: [12, 13, 24, 17, 14]
  S: [15, 16]
effort: 6
effort_points: {S: 9}
penalties: [4, 5, 12]
bench: [3, 18, 23, 11]
training: [9]

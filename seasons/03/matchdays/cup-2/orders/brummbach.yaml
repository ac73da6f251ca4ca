lineup:
  T: [1]
  V: [3, 6, 16]
  M: [10, 11, 13, 21, 14]
  S: [15, 17]
effort: 5
effort_points: {S: 7}
penalties: [3, 6, 10]
bench: [18, 12, 19, 20]
training: [21]

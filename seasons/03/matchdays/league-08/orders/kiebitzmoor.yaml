lineup:
  T: [1]
  V: [3, 8, 7]
  M: [10, 21, 9, 13]
  S: [15, 16, 18]
effort: 5
effort_points: {S: 7}
penalties: [3, 8, 10]
bench: [4, 14, 5, 17]
training: [11]

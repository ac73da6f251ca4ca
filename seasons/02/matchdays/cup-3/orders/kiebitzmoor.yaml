lineup:
  T: [1]
  V: [3, 6, 8, 11]
  M: [12, 10, 9, 21]
  S: [15, 16]
effort: 7
effort_points: {M: 10}
penalties: [3, 6, 12]
bench: [13, 17, 18, 4]
training: [8, 10]

lineup:
  T: [1]
  V: [3, 6, 4]
  M: [12, 10, 9, 21, 11]
  S: [15, 16]
effort: 5
effort_points: {S: 7}
penalties: [3, 12, 15]
bench: [13, 17, 18, 7]
training: [16]

lineup:
  T: [1]
  V: [21, 3, 4, 5, 6]
  M: [9, 12, 13, 11]
  S: [15]
effort: 5
effort_points: {S: 7}
penalties: [21, 9, 12]
bench: [16, 7, 17, 8]

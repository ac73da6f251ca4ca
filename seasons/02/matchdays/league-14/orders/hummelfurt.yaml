lineup:
  T: [1]
  V: [21, 4, 3]
  M: [9, 10, 12, 11]
  S: [17, 16, 15]
effort: 6
effort_points: {M: 9}
penalties: [9, 10, 12]
bench: [8, 18, 6, 14]
training: [17]

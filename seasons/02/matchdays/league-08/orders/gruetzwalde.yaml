lineup:
  T: [1]
  V: [5, 6, 4, 3]
  M: [13, 12, 9, 10]
  S: [15, 16]
effort: 5
effort_points: {S: 7}
home_points: {M: 2, S: 8}
penalties: [5, 6, 15]
bench: [17, 18, 11, 14]
training: [13, 15]

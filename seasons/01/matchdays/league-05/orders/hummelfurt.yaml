lineup:
  T: [1]
  V: [3, 4, 5, 7]
  M: [9, 10, 13, 12]
  S: [15, 16]
effort: 9
effort_points: {M: 10, S: 3}
home_points: {S: 10}
penalties: [9, 3, 10]
bench: [17, 8, 18, 14]
training: [13]

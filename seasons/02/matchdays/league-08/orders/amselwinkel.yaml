lineup:
  T: [1]
  V: [5, 6, 3]
  M: [12, 13, 21, 9, 11]
  S: [17, 15]
effort: 4
effort_points: {S: 6}
penalties: [12, 17, 13]
bench: [7, 4, 18, 14]
training: [13]

lineup:
  T: [1]
  V: [8, 4, 7]
  M: [12, 9, 21, 11, 13]
  S: [15, 16]
effort: 2
effort_points: {S: 3}
penalties: [12, 15, 16]
bench: [17, 18, 14, 5]
training: [6]

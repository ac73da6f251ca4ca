lineup:
  T: [1]
  V: [4, 5, 6]
  M: [12, 13, 9, 10, 14]
  S: [16, 17]
effort: 3
effort_points: {V: 4}
penalties: [4, 5, 6]
bench: [3, 18, 22, 19]
training: [17, 3]

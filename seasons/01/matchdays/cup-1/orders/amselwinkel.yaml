lineup:
  T: [1]
  V: [3, 4, 5, 7]
  M: [9, 12, 10, 11]
  S: [15, 16]
effort: 5
effort_points: {T: 1, M: 3, S: 3}
penalties: [9, 3, 12]
bench: [17, 13, 8, 18]
training: [12, 17]

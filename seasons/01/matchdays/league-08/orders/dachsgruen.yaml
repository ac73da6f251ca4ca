lineup:
  T: [1]
  V: [3, 4, 5, 6]
  M: [9, 10, 11, 12]
  S: [15, 16]
effort: 7
effort_points: {S: 10}
penalties: [9, 15, 3]
bench: [17, 7, 13, 8]
training: [10, 17]

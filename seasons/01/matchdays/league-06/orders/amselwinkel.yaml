lineup:
  T: [1]
  V: [3, 4, 5, 6, 7]
  M: [12, 10, 11]
  S: [15, 16]
effort: 2
effort_points: {T: 2, M: 1}
penalties: [12, 3, 15]
bench: [17, 13, 8, 18]
training: [12]

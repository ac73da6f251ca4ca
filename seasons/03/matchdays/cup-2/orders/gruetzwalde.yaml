lineup:
  T: [1]
  V: [4, 5, 6, 3]
  M: [12, 13, 9]
  S: [15, 16, 17]
effort: 2
effort_points: {T: 2, S: 1}
penalties: [4, 5, 6]
bench: [10, 14, 18, 22]
training: [3]

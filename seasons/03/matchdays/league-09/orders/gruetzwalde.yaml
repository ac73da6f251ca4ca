lineup:
  T: [1]
  V: [4, 5, 6, 3, 17]
  M: [12, 13, 9]
  S: [15, 16]
effort: 3
effort_points: {T: 2, S: 2}
penalties: [4, 5, 6]
bench: [10, 14, 18, 22]

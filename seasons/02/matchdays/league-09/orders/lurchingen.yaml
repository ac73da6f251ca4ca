lineup:
  T: [1]
  V: [4, 6, 3, 7]
  M: [9, 10, 13, 11]
  S: [15, 17]
effort: 6
effort_points: {T: 2, V: 5, S: 2}
penalties: [9, 10, 15]
bench: [12, 5, 14, 2]

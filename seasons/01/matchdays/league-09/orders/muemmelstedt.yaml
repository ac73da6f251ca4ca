lineup:
  T: [1]
  V: [3, 5, 6, 7]
  M: [9, 13, 11]
  S: [16, 15, 17]
effort: 6
effort_points: {T: 1, S: 8}
penalties: [16, 9, 13]
bench: [12, 8, 18, 14]

lineup:
  T: [1]
  V: [3, 5, 6, 21]
  M: [11, 13, 14, 10]
  S: [16, 17]
effort: 3
effort_points: {T: 1, M: 3}
penalties: [3, 5, 6]
bench: [8, 12, 4, 15]
offer: [2]

lineup:
  T: [2]
  V: [3, 4, 5, 6]
  M: [13, 22, 7]
  S: [15, 17, 16]
effort: 8
effort_points: {T: 2, M: 10}
penalties: [3, 4, 5]
bench: [9, 18, 23, 8]
offer: [2]

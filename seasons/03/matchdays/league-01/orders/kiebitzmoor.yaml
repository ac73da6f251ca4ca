lineup:
  T: [1]
  V: [3, 6, 8]
  M: [10, 12, 21, 9, 11]
  S: [15, 16]
effort: 3
effort_points: {S: 4}
penalties: [3, 6, 8]
bench: [13, 18, 14, 5]

lineup:
  T: [1]
  V: [6, 3, 5]
  M: [9, 10, 11, 21, 12]
  S: [15, 16]
effort: 1
effort_points: {T: 1}
penalties: [6, 9, 10]
bench: [17, 4, 18, 14]

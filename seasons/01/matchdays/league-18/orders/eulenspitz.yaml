lineup:
  T: [1]
  V: [5, 6, 7]
  M: [11, 9, 13, 10, 12]
  S: [15, 16]
effort: 7
effort_points: {M: 2, S: 8}
home_points: {V: 10}
penalties: [15, 5, 11]
bench: [17, 8, 18, 14]

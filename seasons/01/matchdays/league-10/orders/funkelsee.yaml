lineup:
  T: [1]
  V: [3, 6, 4, 5, 7]
  M: [9, 10, 13]
  S: [15, 16]
effort: 3
effort_points: {S: 4}
home_points: {V: 3, M: 7}
penalties: [3, 6, 9]
bench: [17, 8, 18, 14]

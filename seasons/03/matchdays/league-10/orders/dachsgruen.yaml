lineup:
  T: [2]
  V: [3, 6, 8]
  M: [9, 10, 11, 13]
  S: [15, 16, 17]
effort: 2
effort_points: {V: 3}
home_points: {V: 8, M: 2}
penalties: [3, 6, 9]
bench: [1, 18, 5, 7]

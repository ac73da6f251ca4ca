lineup:
  T: [1]
  V: [3, 6, 5]
  M: [9, 10, 11, 13, 21]
  S: [15, 17]
effort: 2
effort_points: {T: 2, M: 1}
home_points: {V: 4, M: 6}
penalties: [3, 6, 9]
bench: [16, 4, 18, 14]

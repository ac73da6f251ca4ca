lineup:
  T: [1]
  V: [3, 4, 6]
  M: [11, 13, 22, 7, 9]
  S: [15, 17]
effort: 9
effort_points: {T: 1, V: 3, M: 9}
home_points: {V: 6, S: 4}
penalties: [3, 4, 11]
bench: [16, 18, 8, 14]

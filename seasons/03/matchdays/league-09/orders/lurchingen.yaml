lineup:
  T: [1]
  V: [4, 6, 7]
  M: [9, 10, 13, 11]
  S: [15, 16, 2]
effort: 4
effort_points: {T: 2, V: 3, S: 1}
home_points: {V: 6, S: 4}
penalties: [4, 6, 7]
bench: [18, 5, 12, 14]

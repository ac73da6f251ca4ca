lineup:
  T: [1]
  V: [3, 4, 5, 6, 7]
  M: [11, 9, 12]
  S: [15, 16]
effort: 7
effort_points: {T: 2, V: 4, S: 4}
home_points: {V: 1, S: 9}
penalties: [15, 11, 3]
bench: [13, 17, 8, 18]

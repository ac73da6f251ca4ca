lineup:
  T: [1]
  V: [3, 6, 5]
  M: [9, 10, 11, 13, 21, 12]
  S: [15]
effort: 6
effort_points: {T: 1, V: 8}
home_points: {V: 5, M: 5}
penalties: [9, 3, 15]
bench: [16, 17, 4, 18]

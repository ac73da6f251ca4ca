lineup:
  T: [2]
  V: [3, 4, 5, 6, 7]
  M: [9, 12, 10]
  S: [15, 16]
effort: 2
effort_points: {T: 2, V: 1}
home_points: {V: 2, S: 8}
penalties: [3, 15, 9]
bench: [13, 17, 8, 18]

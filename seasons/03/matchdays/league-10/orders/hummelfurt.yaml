lineup:
  T: [2]
  V: [5, 7, 21]
  M: [9, 12, 13, 14]
  S: [17, 16, 18]
effort: 2
effort_points: {T: 1, V: 2}
home_points: {M: 10}
penalties: [5, 7, 9]
bench: [8, 15, 4, 19]

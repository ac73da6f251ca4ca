lineup:
  T: [2]
  V: [21, 5, 4, 3]
  M: [9, 10, 12, 13]
  S: [17, 16]
effort: 3
effort_points: {T: 2, V: 1, S: 1}
home_points: {V: 8, S: 2}
penalties: [9, 21, 5]
bench: [15, 8, 11, 18]

lineup:
  T: [2]
  V: [3, 4, 5, 6]
  M: [9, 10, 11]
  S: [15, 17, 16]
effort: 7
effort_points: {T: 1, V: 2, M: 7}
home_points: {V: 4, M: 6}
penalties: [9, 15, 10]
bench: [7, 12, 13, 8]

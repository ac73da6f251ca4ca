lineup:
  T: [1]
  V: [3, 4, 5, 6]
  M: [10, 9, 13, 12, 11]
  S: [16]
effort: 3
effort_points: {T: 1, V: 3}
home_points: {V: 10}
penalties: [10, 9, 13]
bench: [7, 17, 8, 18]

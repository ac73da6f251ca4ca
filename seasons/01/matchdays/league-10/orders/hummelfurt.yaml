lineup:
  T: [1]
  V: [21, 3, 4, 5, 6]
  M: [10, 9, 12, 13]
  S: [17]
effort: 6
effort_points: {T: 1, V: 2, S: 6}
home_points: {V: 1, M: 9}
penalties: [10, 21, 9]
bench: [11, 7, 8, 18]

lineup:
  T: [1]
  V: [3, 5, 6]
  M: [10, 12, 13, 8, 21]
  S: [17, 18]
effort: 1
effort_points: {V: 1}
home_points: {S: 10}
penalties: [3, 5, 6]
bench: [7, 15, 11, 14]

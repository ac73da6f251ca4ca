lineup:
  T: [2]
  V: [3, 5, 6, 7]
  M: [9, 10, 11, 12]
  S: [15, 16]
effort: 8
effort_points: {V: 5, S: 7}
home_points: {V: 5, S: 5}
penalties: [9, 15, 10]
bench: [17, 13, 8, 18]

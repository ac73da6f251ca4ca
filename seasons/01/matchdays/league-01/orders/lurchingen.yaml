lineup:
  T: [1]
  V: [3, 4, 5, 6]
  M: [9, 10, 11, 12]
  S: [15, 16]
effort: 9
effort_points: {M: 6, S: 7}
home_points: {V: 7, M: 3}
penalties: [9, 3, 15]
bench: [7, 13, 17, 8]

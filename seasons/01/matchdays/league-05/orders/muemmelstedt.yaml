lineup:
  T: [1]
  V: [4, 5, 7]
  M: [9, 10, 11, 13, 12]
  S: [16, 15]
effort: 5
effort_points: {T: 2, M: 5}
home_points: {M: 1, S: 9}
penalties: [9, 16, 15]
bench: [17, 8, 18, 14]

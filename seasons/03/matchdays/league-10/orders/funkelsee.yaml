lineup:
  T: [1]
  V: [3, 4, 6, 7]
  M: [10, 11, 13, 12]
  S: [15, 5]
effort: 6
effort_points: {M: 9}
home_points: {V: 4, S: 6}
penalties: [3, 4, 6]
bench: [22, 2, 14, 20]

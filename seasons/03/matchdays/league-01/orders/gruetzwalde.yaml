lineup:
  T: [1]
  V: [4, 5, 6, 3]
  M: [12, 13, 9]
  S: [15, 16, 17]
effort: 6
effort_points: {M: 9}
home_points: {M: 8, S: 2}
penalties: [4, 5, 6]
bench: [10, 18, 22, 14]

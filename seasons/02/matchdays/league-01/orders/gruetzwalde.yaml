lineup:
  T: [1]
  V: [5, 6, 4, 3]
  M: [12, 13, 9, 10]
  S: [15, 16]
effort: 6
effort_points: {M: 9}
home_points: {S: 10}
penalties: [15, 5, 6]
bench: [17, 18, 11, 14]

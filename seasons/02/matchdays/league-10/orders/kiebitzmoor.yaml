lineup:
  T: [1]
  V: [3, 6, 8]
  M: [12, 9, 21, 11, 13]
  S: [15, 16]
effort: 4
effort_points: {M: 6}
home_points: {V: 8, S: 2}
penalties: [3, 12, 15]
bench: [17, 18, 4, 7]

lineup:
  T: [1]
  V: [3, 6, 4]
  M: [12, 9, 21, 11, 13]
  S: [15, 16]
effort: 4
effort_points: {V: 6}
home_points: {V: 4, S: 6}
penalties: [3, 12, 15]
bench: [17, 18, 7, 14]

lineup:
  T: [1]
  V: [4, 6, 8]
  M: [9, 10, 11, 13]
  S: [15, 17, 16]
effort: 9
effort_points: {S: 13}
home_points: {V: 2, S: 8}
penalties: [9, 15, 4]
bench: [12, 18, 14, 19]

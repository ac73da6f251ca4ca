lineup:
  T: [1]
  V: [3, 4, 5, 7]
  M: [9, 10, 12, 13]
  S: [15, 16]
effort: 3
effort_points: {V: 1, S: 3}
home_points: {V: 6, M: 4}
penalties: [9, 3, 15]
bench: [17, 8, 18, 14]
training: [20]

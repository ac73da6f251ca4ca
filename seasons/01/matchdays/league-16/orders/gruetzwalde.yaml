lineup:
  T: [1]
  V: [5, 3, 4, 7]
  M: [9, 13, 10, 11]
  S: [16, 17]
effort: 4
effort_points: {V: 6}
home_points: {V: 10}
penalties: [5, 16, 9]
bench: [8, 18, 14, 19]
training: [15]

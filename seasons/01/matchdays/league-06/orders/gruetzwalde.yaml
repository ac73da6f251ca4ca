lineup:
  T: [1]
  V: [5, 3, 4, 6, 7]
  M: [9, 11, 12, 13]
  S: [15]
effort: 4
effort_points: {T: 1, M: 2, S: 3}
home_points: {V: 9, S: 1}
penalties: [5, 9, 3]
bench: [17, 8, 18, 14]
training: [5]

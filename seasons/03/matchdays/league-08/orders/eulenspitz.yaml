lineup:
  T: [1]
  V: [3, 4, 5, 6]
  M: [13, 22, 7]
  S: [15, 17, 16]
effort: 2
effort_points: {T: 2, V: 1}
home_points: {V: 1, M: 9}
penalties: [3, 4, 5]
bench: [9, 18, 8, 14]
training: [7, 23]

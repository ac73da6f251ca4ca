lineup:
  T: [1]
  V: [3, 4, 6, 5]
  M: [10, 13, 11]
  S: [15, 17, 16]
effort: 3
effort_points: {T: 1, V: 2, S: 1}
home_points: {V: 10}
penalties: [3, 4, 6]
bench: [7, 8, 12, 14]
training: [11]

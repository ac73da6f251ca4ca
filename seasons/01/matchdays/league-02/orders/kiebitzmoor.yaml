lineup:
  T: [1]
  V: [3, 4, 5]
  M: [9, 10, 11, 12, 13]
  S: [15, 16]
effort: 7
effort_points: {T: 1, V: 1, M: 8}
home_points: {V: 2, S: 8}
penalties: [9, 3, 15]
bench: [7, 17, 8, 18]
training: [19]

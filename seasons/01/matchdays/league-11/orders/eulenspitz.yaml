lineup:
  T: [1]
  V: [3, 5, 4, 6]
  M: [11, 9, 10, 12]
  S: [15, 16]
effort: 7
effort_points: {T: 2, M: 8}
home_points: {V: 4, M: 6}
penalties: [3, 15, 11]
bench: [13, 17, 8, 18]
training: [3, 5]

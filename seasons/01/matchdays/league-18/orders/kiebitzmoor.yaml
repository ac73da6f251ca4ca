lineup:
  T: [2]
  V: [3, 6, 5, 7]
  M: [9, 12, 10, 11]
  S: [15, 16]
effort: 3
effort_points: {T: 1, M: 2, S: 1}
home_points: {V: 4, M: 6}
penalties: [3, 15, 6]
bench: [21, 13, 17, 8]
training: [6]

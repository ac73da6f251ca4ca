lineup:
  T: [1]
  V: [3, 4, 5, 6, 7]
  M: [9, 11, 12]
  S: [15, 16]
effort: 6
effort_points: {T: 1, V: 4, M: 4}
home_points: {M: 9, S: 1}
penalties: [9, 3, 15]
bench: [13, 17, 8, 18]
training: [20]

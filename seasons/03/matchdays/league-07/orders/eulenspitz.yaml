lineup:
  T: [1]
  V: [3, 4, 5, 6]
  M: [13, 22, 7]
  S: [15, 17, 16]
effort: 5
effort_points: {T: 1, V: 1, S: 5}
home_points: {M: 7, S: 3}
penalties: [3, 4, 5]
bench: [9, 18, 8, 14]
training: [7]

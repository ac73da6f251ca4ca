lineup:
  T: [1]
  V: [6, 4, 5]
  M: [9, 12, 10, 11, 21]
  S: [15, 16]
effort: 4
effort_points: {T: 1, V: 5}
home_points: {M: 10}
penalties: [15, 16, 9]
bench: [7, 13, 17, 8]
training: [6, 10]

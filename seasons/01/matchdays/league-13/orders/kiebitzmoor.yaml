lineup:
  T: [1]
  V: [3, 4, 5, 6]
  M: [9, 10, 11, 21]
  S: [15, 16]
effort: 9
effort_points: {T: 2, M: 11}
home_points: {M: 6, S: 4}
penalties: [3, 15, 9]
bench: [7, 13, 17, 8]
training: [16]

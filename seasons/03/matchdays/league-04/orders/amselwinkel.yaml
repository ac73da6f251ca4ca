lineup:
  T: [1]
  V: [3, 5, 6, 7]
  M: [8, 10, 13, 21]
  S: [17, 18]
effort: 7
effort_points: {T: 1, V: 4, M: 5}
home_points: {M: 3, S: 7}
penalties: [3, 5, 6]
bench: [15, 11, 14, 4]
training: [18]

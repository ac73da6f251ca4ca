lineup:
  T: [1]
  V: [3, 4, 5, 6]
  M: [9, 10, 21]
  S: [15, 16, 17]
effort: 7
effort_points: {T: 2, V: 7, S: 1}
home_points: {M: 4, S: 6}
penalties: [3, 15, 9]
bench: [7, 13, 8, 18]
training: [1]

lineup:
  T: [1]
  V: [7, 21, 8]
  M: [9, 10, 13, 14]
  S: [17, 16, 18]
effort: 6
effort_points: {T: 2, V: 7}
home_points: {V: 1, M: 9}
penalties: [7, 9, 10]
bench: [15, 4, 19, 20]
training: [7]

lineup:
  T: [2]
  V: [3, 6, 8]
  M: [9, 10, 13, 1]
  S: [15, 17, 16]
effort: 9
effort_points: {T: 1, V: 11, S: 1}
home_points: {S: 10}
penalties: [3, 6, 9]
bench: [18, 7, 5, 19]
training: [11]

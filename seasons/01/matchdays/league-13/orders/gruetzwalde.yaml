lineup:
  T: [1]
  V: [5, 6, 3, 7, 8]
  M: [9, 13, 10, 11]
  S: [17]
effort: 7
effort_points: {T: 1, V: 1, S: 8}
home_points: {M: 6, S: 4}
penalties: [5, 6, 9]
bench: [18, 14, 19, 20]
training: [13]

lineup:
  T: [1]
  V: [5, 6, 4, 3]
  M: [13, 9, 10, 11]
  S: [15, 16]
effort: 3
effort_points: {T: 1, M: 2, S: 1}
home_points: {M: 10}
penalties: [5, 6, 13]
bench: [17, 18, 14, 7]
training: [4]

lineup:
  T: [1]
  V: [3, 4, 5, 7]
  M: [9, 12, 13]
  S: [17, 15, 16]
effort: 4
effort_points: {T: 1, V: 4, M: 1}
home_points: {M: 10}
penalties: [9, 12, 13]
bench: [8, 18, 14, 20]
training: [6]

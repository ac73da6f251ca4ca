lineup:
  T: [1]
  V: [5, 3, 4, 7]
  M: [13, 10, 11]
  S: [15, 16, 17]
effort: 7
effort_points: {T: 1, V: 1, M: 8}
home_points: {S: 10}
penalties: [5, 15, 16]
bench: [18, 14, 19, 20]
training: [15]

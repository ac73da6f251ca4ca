lineup:
  T: [1]
  V: [3, 6, 12]
  M: [9, 10, 13, 21]
  S: [15, 17, 16]
effort: 8
effort_points: {T: 2, M: 10}
home_points: {M: 10}
penalties: [3, 6, 9]
bench: [18, 14, 19, 20]
training: [16, 17]

lineup:
  T: [1]
  V: [3, 5, 8]
  M: [11, 13, 9, 12]
  S: [15, 17, 16]
effort: 5
effort_points: {T: 1, M: 2, S: 4}
home_points: {M: 10}
penalties: [15, 3, 5]
bench: [18, 10, 14, 7]
training: [15]

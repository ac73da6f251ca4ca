lineup:
  T: [2]
  V: [3, 4, 6]
  M: [9, 10, 13, 11]
  S: [15, 17, 16]
effort: 1
effort_points: {T: 1}
home_points: {M: 10}
penalties: [3, 4, 6]
bench: [1, 8, 18, 7]
training: [8]

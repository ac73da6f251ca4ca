lineup:
  T: [1]
  V: [3, 5, 4, 6]
  M: [11, 13, 9]
  S: [15, 17, 16]
effort: 8
effort_points: {M: 5, S: 7}
home_points: {M: 10}
penalties: [3, 11, 15]
bench: [8, 12, 18, 10]
training: [5]

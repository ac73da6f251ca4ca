lineup:
  T: [1]
  V: [3, 6, 4]
  M: [10, 12, 9, 21, 11]
  S: [15, 16]
effort: 5
effort_points: {V: 7}
home_points: {M: 1, S: 9}
penalties: [3, 15, 6]
bench: [13, 17, 18, 7]
training: [3]

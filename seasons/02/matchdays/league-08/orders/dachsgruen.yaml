lineup:
  T: [1]
  V: [3, 6, 5, 7]
  M: [9, 10, 11]
  S: [15, 17, 16]
effort: 5
effort_points: {S: 7}
home_points: {V: 5, S: 5}
penalties: [9, 10, 15]
bench: [13, 8, 12, 14]
training: [4]

lineup:
  T: [1]
  V: [6, 8, 16]
  M: [10, 12, 21, 9, 11, 13]
  S: [15]
effort: 2
effort_points: {S: 3}
home_points: {V: 7, S: 3}
penalties: [6, 8, 10]
bench: [18, 14, 4, 5]
training: [4]

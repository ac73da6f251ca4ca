lineup:
  T: [1]
  V: [3, 5, 6]
  M: [9, 10, 11, 12, 13]
  S: [16, 15]
effort: 3
effort_points: {S: 4}
home_points: {V: 8, S: 2}
penalties: [16, 9, 3]
bench: [7, 8, 14, 19]
training: [16]

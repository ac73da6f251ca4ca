lineup:
  T: [1]
  V: [4, 5, 6, 7]
  M: [9, 10, 11, 12]
  S: [16, 15]
effort: 3
effort_points: {T: 2, S: 2}
home_points: {V: 6, M: 4}
penalties: [9, 16, 15]
bench: [13, 8, 18, 14]
training: [9]

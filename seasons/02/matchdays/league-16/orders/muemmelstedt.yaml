lineup:
  T: [1]
  V: [3, 5, 6, 21]
  M: [9, 11, 14]
  S: [16, 17, 15]
effort: 6
effort_points: {T: 1, V: 6, S: 2}
home_points: {M: 10}
penalties: [3, 5, 6]
bench: [10, 8, 7, 12]
training: [9]

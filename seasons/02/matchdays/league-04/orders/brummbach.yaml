lineup:
  T: [2]
  V: [6, 3, 5, 4]
  M: [9, 10, 13, 21, 12]
  S: [15]
effort: 3
effort_points: {T: 1, V: 3}
home_points: {V: 7, S: 3}
penalties: [6, 9, 3]
bench: [16, 17, 18, 14]
training: [10]

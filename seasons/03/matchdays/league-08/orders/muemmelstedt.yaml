lineup:
  T: [1]
  V: [3, 6, 21]
  M: [9, 13, 14, 10]
  S: [16, 17, 4]
effort: 4
effort_points: {T: 2, V: 2, S: 2}
home_points: {M: 8, S: 2}
penalties: [3, 6, 9]
bench: [8, 12, 15, 18]
training: [11, 12]

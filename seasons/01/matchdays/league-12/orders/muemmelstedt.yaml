lineup:
  T: [2]
  V: [4, 5, 6, 7, 8]
  M: [11, 12, 14]
  S: [16, 15]
effort: 5
effort_points: {T: 1, V: 6}
home_points: {M: 9, S: 1}
penalties: [16, 15, 4]
bench: [18, 19, 20]
training: [3]

lineup:
  T: [1]
  V: [3, 5, 6]
  M: [8, 10, 12, 13]
  S: [17, 18, 15]
effort: 3
effort_points: {T: 1, V: 3}
home_points: {M: 10}
penalties: [3, 5, 6]
bench: [21, 11, 14, 4]
training: [18]

lineup:
  T: [1]
  V: [5, 6, 18]
  M: [10, 12, 13, 21, 9]
  S: [17, 15]
effort: 1
effort_points: {T: 1}
home_points: {M: 4, S: 6}
penalties: [5, 6, 10]
bench: [11, 4, 14, 16]
training: [3, 7]

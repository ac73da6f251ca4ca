lineup:
  T: [1]
  V: [4, 6, 3, 7]
  M: [9, 10, 13]
  S: [17, 15, 16]
effort: 5
effort_points: {T: 1, M: 6}
home_points: {M: 10}
penalties: [9, 17, 15]
bench: [11, 12, 18, 5]
training: [17, 16]

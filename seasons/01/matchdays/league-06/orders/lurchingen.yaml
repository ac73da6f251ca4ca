lineup:
  T: [1]
  V: [3, 4, 5, 6]
  M: [9, 10, 11, 12]
  S: [17, 15]
effort: 10
effort_points: {T: 2, S: 13}
home_points: {M: 6, S: 4}
penalties: [9, 17, 3]
bench: [16, 7, 13, 8]
training: [17, 16]

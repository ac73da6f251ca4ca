lineup:
  T: [1]
  V: [5, 6, 4, 3]
  M: [12, 13, 9, 10]
  S: [16, 15]
effort: 2
effort_points: {T: 2, V: 1}
home_points: {M: 7, S: 3}
penalties: [5, 6, 16]
bench: [17, 18, 11, 14]
training: [16]

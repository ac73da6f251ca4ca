lineup:
  T: [1]
  V: [21, 5, 7, 4]
  M: [9, 13, 10, 12]
  S: [17, 16]
effort: 4
effort_points: {T: 2, M: 2, S: 2}
home_points: {M: 10}
penalties: [9, 21, 13]
bench: [15, 3, 8, 11]
training: [13]

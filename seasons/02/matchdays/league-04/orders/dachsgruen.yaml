lineup:
  T: [1]
  V: [3, 4, 6, 7, 8]
  M: [9, 10, 11, 13]
  S: [17]
effort: 5
effort_points: {T: 2, V: 1, S: 4}
home_points: {M: 10}
penalties: [9, 10, 3]
bench: [16, 12, 14, 18]
training: [10]

lineup:
  T: [1]
  V: [6, 3, 5]
  M: [9, 12, 13, 10]
  S: [17, 15, 16]
effort: 5
effort_points: {T: 1, V: 3, S: 3}
home_points: {M: 10}
penalties: [6, 9, 12]
bench: [4, 11, 7, 8]
training: [5]

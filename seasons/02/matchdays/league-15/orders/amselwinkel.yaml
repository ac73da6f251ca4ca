lineup:
  T: [1]
  V: [6, 3, 21, 7]
  M: [12, 13, 10]
  S: [17, 15, 18]
effort: 5
effort_points: {T: 1, V: 1, S: 5}
penalties: [6, 12, 13]
bench: [9, 11, 4, 14]
training: [5]

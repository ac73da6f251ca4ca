lineup:
  T: [1]
  V: [4, 7, 6, 3]
  M: [9, 10, 13, 11]
  S: [15, 17]
effort: 4
effort_points: {T: 2, V: 1, S: 3}
penalties: [4, 9, 10]
bench: [12, 18, 5, 14]
training: [13]

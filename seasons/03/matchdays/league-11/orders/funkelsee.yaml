lineup:
  T: [1]
  V: [3, 4, 6, 7]
  M: [10, 11, 13, 12, 22]
  S: [15]
effort: 5
effort_points: {T: 1, V: 3, S: 3}
penalties: [3, 4, 6]
bench: [5, 2, 14, 20]
training: [22]

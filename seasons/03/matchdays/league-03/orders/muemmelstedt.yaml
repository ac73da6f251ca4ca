lineup:
  T: [1]
  V: [3, 5, 6, 21]
  M: [9, 13, 11, 14, 10]
  S: [16]
effort: 6
effort_points: {T: 2, V: 3, S: 4}
penalties: [3, 5, 6]
bench: [8, 4, 15, 12]
training: [22]

lineup:
  T: [1]
  V: [3, 4, 5, 6]
  M: [11, 13, 22, 9, 12]
  S: [15]
effort: 6
effort_points: {T: 1, V: 5, S: 3}
penalties: [3, 4, 5]
bench: [16, 8, 18, 10]
training: [22]

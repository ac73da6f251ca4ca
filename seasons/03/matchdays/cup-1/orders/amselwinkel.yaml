lineup:
  T: [1]
  V: [3, 5, 6]
  M: [8, 10, 21, 11]
  S: [17, 18, 15]
effort: 9
effort_points: {T: 1, V: 1, S: 11}
penalties: [3, 5, 6]
bench: [14, 4, 9, 20]
training: [18, 7]

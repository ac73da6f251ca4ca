lineup:
  T: [1]
  V: [3, 4, 5, 23]
  M: [11, 13, 22, 7, 9]
  S: [17]
effort: 5
effort_points: {T: 1, V: 5, M: 1}
penalties: [3, 4, 5]
bench: [8, 14, 21, 12]
training: [18]

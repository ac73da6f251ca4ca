lineup:
  T: [2]
  V: [5, 7, 21]
  M: [9, 10, 12, 13]
  S: [17, 16, 18]
effort: 3
effort_points: {T: 2, V: 1, S: 1}
penalties: [5, 7, 9]
bench: [8, 14, 15, 4]
training: [14]

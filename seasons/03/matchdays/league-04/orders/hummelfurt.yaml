lineup:
  T: [1]
  V: [5, 21, 7]
  M: [9, 10, 12, 13]
  S: [17, 16, 18]
effort: 7
effort_points: {T: 1, V: 4, S: 5}
penalties: [5, 9, 10]
bench: [8, 14, 15, 4]
training: [7]

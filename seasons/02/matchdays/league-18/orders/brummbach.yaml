lineup:
  T: [1]
  V: [3, 6, 4, 7]
  M: [10, 13, 21]
  S: [17, 16, 18]
effort: 6
effort_points: {T: 1, V: 1, S: 7}
penalties: [3, 6, 10]
bench: [14, 19, 20, 22]

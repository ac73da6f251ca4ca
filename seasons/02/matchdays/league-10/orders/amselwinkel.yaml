lineup:
  T: [1]
  V: [5, 6, 3, 7]
  M: [12, 10, 9, 11]
  S: [17, 18]
effort: 2
effort_points: {T: 2, M: 1}
penalties: [12, 17, 5]
bench: [4, 14, 16, 8]

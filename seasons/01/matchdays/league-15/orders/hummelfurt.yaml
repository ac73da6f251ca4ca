lineup:
  T: [1]
  V: [21, 3, 5, 4, 6]
  M: [12, 13, 11]
  S: [15, 16]
effort: 6
effort_points: {T: 1, V: 8}
penalties: [21, 12, 13]
bench: [17, 7, 8, 18]
training: [5, 17]

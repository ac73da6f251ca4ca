lineup:
  T: [2]
  V: [21, 3, 4, 6]
  M: [9, 10, 12, 13]
  S: [15, 17]
effort: 9
effort_points: {T: 1, V: 5, M: 7}
penalties: [9, 21, 10]
bench: [16, 8, 18, 14]
training: [17]

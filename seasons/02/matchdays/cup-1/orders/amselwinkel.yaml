lineup:
  T: [2]
  V: [6, 3, 7, 4]
  M: [12, 10, 21, 9]
  S: [17, 15]
effort: 2
effort_points: {T: 2, V: 1}
penalties: [12, 6, 10]
bench: [11, 18, 14, 16]
training: [17]

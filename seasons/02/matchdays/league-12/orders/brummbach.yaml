lineup:
  T: [2]
  V: [6, 5, 4]
  M: [11, 13, 21, 14, 20]
  S: [15, 17]
effort: 6
effort_points: {T: 1, V: 3, S: 5}
penalties: [6, 11, 15]
bench: [18, 7, 19, 22]
training: [17]

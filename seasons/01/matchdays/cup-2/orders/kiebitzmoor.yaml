lineup:
  T: [2]
  V: [4, 5, 6, 7, 8]
  M: [9, 12, 10]
  S: [16, 18]
effort: 5
effort_points: {T: 2, M: 5}
penalties: [9, 12, 4]
bench: [14, 19, 20]
training: [12]

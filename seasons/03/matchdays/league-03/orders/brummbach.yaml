lineup:
  T: [1]
  V: [3, 6, 5]
  M: [10, 21, 14, 20]
  S: [15, 17, 16]
effort: 7
effort_points: {T: 1, S: 9}
penalties: [3, 6, 10]
bench: [18, 12, 19, 22]
training: [13]

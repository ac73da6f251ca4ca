lineup:
  T: [1]
  V: [3, 6, 4]
  M: [12, 10, 21, 11, 13]
  S: [16, 17]
effort: 4
effort_points: {T: 2, S: 4}
penalties: [3, 12, 6]
bench: [18, 7, 14, 5]
training: [12]

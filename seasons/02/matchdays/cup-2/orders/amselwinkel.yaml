lineup:
  T: [1]
  V: [5, 3, 7, 4]
  M: [12, 13, 9, 11]
  S: [17, 15]
effort: 10
effort_points: {V: 15}
penalties: [12, 13, 17]
bench: [18, 14, 16, 8]
training: [13]

lineup:
  T: [1]
  V: [6, 4, 5, 8]
  M: [11, 13, 12]
  S: [15, 16, 17]
effort: 5
effort_points: {T: 2, V: 3, S: 2}
home_points: {V: 2, M: 8}
penalties: [6, 11, 13]
bench: [18, 14, 20]
training: [13]

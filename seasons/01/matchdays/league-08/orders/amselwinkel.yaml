lineup:
  T: [1]
  V: [3, 4, 6, 7, 8]
  M: [9, 12, 13]
  S: [17, 16]
effort: 7
effort_points: {T: 2, M: 8}
home_points: {V: 10}
penalties: [9, 12, 17]
bench: [18, 14, 20]
training: [17]

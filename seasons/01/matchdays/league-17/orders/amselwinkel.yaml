lineup:
  T: [1]
  V: [6, 4, 7, 8]
  M: [9, 10, 12, 13]
  S: [17, 15]
effort: 6
effort_points: {T: 1, S: 8}
home_points: {V: 10}
penalties: [6, 9, 10]
bench: [16, 18, 14, 20]
training: [10]

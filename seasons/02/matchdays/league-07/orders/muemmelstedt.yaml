lineup:
  T: [1]
  V: [5, 6, 4]
  M: [13, 9, 10, 14]
  S: [16, 17, 15]
effort: 7
effort_points: {V: 10}
home_points: {V: 5, M: 5}
penalties: [13, 16, 5]
bench: [8, 7, 12, 18]
training: [17]

lineup:
  T: [2]
  V: [5, 7, 21, 18]
  M: [9, 10, 12, 13]
  S: [17, 16]
effort: 5
effort_points: {V: 2, M: 5}
home_points: {M: 8, S: 2}
penalties: [5, 7, 9]
bench: [8, 14, 15, 4]
training: [18]

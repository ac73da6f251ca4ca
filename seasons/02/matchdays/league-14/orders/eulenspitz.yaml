lineup:
  T: [2]
  V: [3, 4, 5, 6]
  M: [11, 22, 9]
  S: [15, 16, 18]
effort: 2
effort_points: {T: 1, M: 2}
home_points: {V: 10}
penalties: [3, 4, 5]
bench: [8, 12, 10, 14]
training: [22]

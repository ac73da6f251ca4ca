lineup:
  T: [1]
  V: [3, 4, 6, 7]
  M: [10, 11, 13, 12]
  S: [15, 18]
effort: 7
effort_points: {S: 10}
home_points: {V: 7, M: 3}
penalties: [3, 4, 6]
bench: [5, 22, 2, 14]
training: [12]

lineup:
  T: [1]
  V: [3, 6, 4, 5]
  M: [9, 10, 13]
  S: [15, 16, 17]
effort: 7
effort_points: {V: 9, M: 1}
home_points: {V: 9, S: 1}
penalties: [9, 3, 15]
bench: [7, 12, 8, 18]
training: [13]

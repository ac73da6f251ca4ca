lineup:
  T: [2]
  V: [3, 4, 6, 5]
  M: [10, 13, 11, 12]
  S: [15, 17]
effort: 7
effort_points: {V: 9, S: 1}
home_points: {V: 9, S: 1}
penalties: [3, 4, 6]
bench: [7, 8, 14, 18]
training: [6, 13]

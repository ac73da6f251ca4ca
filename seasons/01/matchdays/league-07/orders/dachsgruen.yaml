lineup:
  T: [1]
  V: [3, 4, 5, 6]
  M: [9, 10, 11, 12]
  S: [15, 17]
effort: 7
effort_points: {V: 7, M: 3}
home_points: {V: 1, S: 9}
penalties: [9, 15, 3]
bench: [7, 13, 8, 18]
training: [9]

lineup:
  T: [1]
  V: [3, 4, 5, 6]
  M: [10, 11, 12]
  S: [15, 16, 17]
effort: 4
effort_points: {T: 2, V: 3, S: 1}
home_points: {S: 10}
penalties: [3, 15, 4]
bench: [7, 13, 8, 18]
training: [20]

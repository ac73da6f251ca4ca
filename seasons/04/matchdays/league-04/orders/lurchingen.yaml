lineup:
  T: [1]
  V: [4, 7, 6]
  M: [9, 10, 13, 22, 17]
  S: [15, 16]
effort: 9
effort_points: {S: 13}
home_points: {S: 10}
penalties: [4, 7, 9]
bench: [2, 8, 11, 18]
training: [2]

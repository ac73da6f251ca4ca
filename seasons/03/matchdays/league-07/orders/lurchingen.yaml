lineup:
  T: [1]
  V: [4, 7, 6, 5]
  M: [9, 10, 13]
  S: [15, 16, 17]
effort: 7
effort_points: {S: 10}
home_points: {V: 10}
penalties: [4, 7, 9]
bench: [18, 11, 12, 14]
training: [6]

lineup:
  T: [1]
  V: [3, 5, 6, 7]
  M: [10, 12, 13, 8, 21]
  S: [17]
effort: 3
effort_points: {V: 4}
home_points: {S: 10}
penalties: [3, 5, 6]
bench: [18, 15, 11, 14]
training: [9, 8]

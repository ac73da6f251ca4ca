lineup:
  T: [1]
  V: [3, 5, 6, 7]
  M: [9, 10, 12]
  S: [15, 16, 17]
effort: 8
effort_points: {V: 12}
home_points: {S: 10}
penalties: [15, 9, 3]
bench: [13, 8, 18, 14]
training: [11]

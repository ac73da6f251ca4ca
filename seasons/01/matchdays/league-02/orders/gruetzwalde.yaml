lineup:
  T: [1]
  V: [3, 4, 5, 6]
  M: [9, 10, 11]
  S: [15, 16, 17]
effort: 5
effort_points: {S: 7}
home_points: {V: 10}
penalties: [9, 3, 15]
bench: [7, 12, 13, 8]
training: [19]

lineup:
  T: [1]
  V: [3, 5, 4]
  M: [9, 10, 11, 13, 21]
  S: [15, 17]
effort: 3
effort_points: {S: 4}
home_points: {V: 1, M: 9}
penalties: [3, 9, 10]
bench: [18, 14, 7, 19]
training: [21, 5]

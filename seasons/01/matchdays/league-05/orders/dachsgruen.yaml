lineup:
  T: [1]
  V: [5, 6, 7]
  M: [9, 10, 11, 12]
  S: [15, 16, 17]
effort: 4
effort_points: {T: 2, S: 4}
home_points: {V: 1, S: 9}
penalties: [9, 15, 5]
bench: [13, 8, 18, 14]
training: [15]

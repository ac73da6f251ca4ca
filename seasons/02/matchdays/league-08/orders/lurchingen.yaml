lineup:
  T: [90]
  V: [4, 6, 3, 7]
  M: [9, 10, 13]
  S: [15, 16, 17]
effort: 5
effort_points: {T: 1, M: 6}
home_points: {V: 6, S: 4}
penalties: [9, 10, 15]
bench: [11, 12, 18, 5]
training: [10]

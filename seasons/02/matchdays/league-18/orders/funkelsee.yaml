lineup:
  T: [1]
  V: [3, 4, 6, 7, 5]
  M: [10, 11, 13, 9]
  S: [15]
effort: 3
effort_points: {T: 2, M: 2}
home_points: {S: 10}
penalties: [3, 4, 6]
bench: [18, 16, 12, 22]
training: [10]

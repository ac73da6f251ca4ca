lineup:
  T: [1]
  V: [3, 6, 5]
  M: [10, 11, 13, 21]
  S: [15, 17, 16]
effort: 5
effort_points: {T: 2, M: 3, S: 2}
home_points: {M: 8, S: 2}
penalties: [3, 6, 10]
bench: [18, 14, 12, 19]
training: [17]

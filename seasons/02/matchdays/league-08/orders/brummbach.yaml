lineup:
  T: [1]
  V: [3, 6, 5]
  M: [9, 11, 13, 21]
  S: [15, 16, 17]
effort: 6
effort_points: {T: 2, M: 7}
home_points: {V: 10}
penalties: [3, 6, 9]
bench: [4, 18, 14, 7]
training: [11]

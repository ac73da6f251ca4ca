lineup:
  T: [1]
  V: [3, 6, 24, 12]
  M: [11, 13, 21]
  S: [15, 17, 16]
effort: 2
effort_points: {T: 2, M: 1}
home_points: {V: 10}
penalties: [3, 6, 11]
bench: [18, 14, 23, 19]
training: [24]

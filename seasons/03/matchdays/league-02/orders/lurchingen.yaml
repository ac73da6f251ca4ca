lineup:
  T: [1]
  V: [4, 6, 7, 5]
  M: [9, 10, 13]
  S: [16, 17, 18]
effort: 1
effort_points: {T: 1}
home_points: {V: 10}
penalties: [4, 9, 10]
bench: [11, 12, 14, 2]
training: [7]

lineup:
  T: [1]
  V: [3, 6, 4, 5]
  M: [11, 10, 9, 12]
  S: [15, 18]
effort: 5
effort_points: {T: 2, V: 3, S: 2}
home_points: {M: 10}
penalties: [3, 6, 11]
bench: [16, 14, 8, 17]
training: [11]

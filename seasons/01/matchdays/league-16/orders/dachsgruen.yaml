lineup:
  T: [2]
  V: [4, 5, 6, 7]
  M: [9, 10, 11]
  S: [15, 17, 16]
effort: 7
effort_points: {T: 1, V: 5, M: 4}
home_points: {M: 10}
penalties: [9, 15, 4]
bench: [12, 13, 8, 18]
training: [3]

lineup:
  T: [1]
  V: [3, 4, 5, 7, 8]
  M: [10, 11, 13]
  S: [15, 18]
effort: 6
effort_points: {T: 1, V: 5, S: 3}
home_points: {M: 1, S: 9}
penalties: [15, 10, 3]
bench: [14, 19, 20]
training: [4, 3]

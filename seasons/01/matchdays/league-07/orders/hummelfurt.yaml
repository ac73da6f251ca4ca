lineup:
  T: [2]
  V: [3, 4, 5, 6]
  M: [9, 10, 13, 11]
  S: [15, 16]
effort: 4
effort_points: {T: 1, S: 5}
home_points: {V: 9, M: 1}
penalties: [9, 10, 13]
bench: [7, 12, 17, 8]
training: [10]

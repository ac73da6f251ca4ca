lineup:
  T: [1]
  V: [3, 4, 6]
  M: [9, 10, 11, 13]
  S: [15, 17, 16]
effort: 5
effort_points: {T: 1, V: 6}
home_points: {M: 10}
penalties: [3, 4, 6]
bench: [5, 7, 8, 12]
training: [16]

lineup:
  T: [1]
  V: [3, 4, 5, 6, 7]
  M: [9, 10, 11]
  S: [15, 16]
effort: 2
effort_points: {T: 1, V: 2}
home_points: {V: 4, M: 6}
penalties: [3, 9, 15]
bench: [12, 13, 17, 8]
training: [3]

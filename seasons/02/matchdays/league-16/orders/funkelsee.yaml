lineup:
  T: [1]
  V: [3, 4, 6, 7, 5]
  M: [11, 13, 9]
  S: [18, 16]
effort: 4
effort_points: {T: 1, S: 5}
home_points: {V: 5, S: 5}
penalties: [3, 4, 6]
bench: [12, 22, 14, 8]
training: [4]

lineup:
  T: [1]
  V: [4, 6, 7]
  M: [9, 10, 13, 22, 11]
  S: [15, 16]
effort: 4
effort_points: {V: 6}
home_points: {V: 8, S: 2}
penalties: [4, 6, 7]
bench: [18, 5, 12, 14]
training: [1]

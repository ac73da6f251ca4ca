lineup:
  T: [1]
  V: [3, 5, 6, 21]
  M: [9, 13, 11, 14, 10]
  S: [16]
effort: 8
effort_points: {T: 2, V: 4, S: 6}
home_points: {V: 2, S: 8}
penalties: [3, 5, 6]
bench: [8, 4, 15, 12]
training: [14]

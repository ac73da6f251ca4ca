lineup:
  T: [1]
  V: [3, 5, 6, 21, 8]
  M: [13, 9, 10, 14]
  S: [16]
effort: 7
effort_points: {T: 2, V: 8}
home_points: {V: 3, M: 7}
penalties: [3, 13, 16]
bench: [15, 7, 12, 18]
training: [14]

lineup:
  T: [1]
  V: [6, 4, 5, 7]
  M: [11, 13, 10, 12]
  S: [15, 16]
effort: 7
effort_points: {T: 1, V: 9}
home_points: {V: 10}
penalties: [6, 11, 4]
bench: [17, 8, 18, 14]
training: [4]

lineup:
  T: [1]
  V: [21, 4, 6, 7]
  M: [9, 12, 13, 11]
  S: [15, 16]
effort: 5
effort_points: {T: 1, V: 4, M: 2}
home_points: {V: 10}
penalties: [9, 21, 12]
bench: [17, 8, 18, 14]
training: [9]

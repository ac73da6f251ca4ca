lineup:
  T: [1]
  V: [3, 4, 6]
  M: [9, 10, 11, 12, 13]
  S: [15, 16]
effort: 9
effort_points: {T: 1, V: 12}
home_points: {V: 8, S: 2}
penalties: [9, 3, 15]
bench: [17, 8, 18, 14]
training: [5]

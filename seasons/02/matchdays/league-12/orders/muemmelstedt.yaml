lineup:
  T: [1]
  V: [3, 5, 6, 21, 8]
  M: [9, 14, 10]
  S: [16, 15]
effort: 8
effort_points: {T: 2, V: 2, S: 8}
home_points: {S: 10}
penalties: [3, 16, 5]
bench: [7, 12, 18, 19]
training: [14]

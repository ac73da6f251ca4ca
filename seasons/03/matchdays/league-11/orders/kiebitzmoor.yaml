lineup:
  T: [2]
  V: [3, 6, 8]
  M: [10, 12, 21, 11, 9]
  S: [15, 16]
effort: 5
effort_points: {T: 1, V: 1, S: 5}
home_points: {S: 10}
penalties: [3, 6, 8]
bench: [18, 13, 5, 14]
training: [5]

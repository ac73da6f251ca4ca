lineup:
  T: [1]
  V: [5, 4, 3]
  M: [12, 13, 9, 10]
  S: [15, 16, 17]
effort: 5
effort_points: {T: 1, V: 1, M: 5}
home_points: {S: 10}
penalties: [5, 15, 16]
bench: [18, 11, 14, 7]
training: [6]

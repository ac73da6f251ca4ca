lineup:
  T: [2]
  V: [3, 4, 6]
  M: [9, 10, 11, 13, 16]
  S: [15, 17]
effort: 5
effort_points: {T: 2, V: 2, M: 3}
home_points: {S: 10}
penalties: [3, 4, 6]
bench: [1, 8, 18, 7]
training: [21]

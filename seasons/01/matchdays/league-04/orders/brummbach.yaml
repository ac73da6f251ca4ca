lineup:
  T: [2]
  V: [3, 6, 4, 5]
  M: [9, 10, 11, 12]
  S: [15, 16]
effort: 5
effort_points: {T: 2, V: 5}
home_points: {V: 5, M: 5}
penalties: [9, 3, 6]
bench: [7, 13, 17, 8]
training: [6]

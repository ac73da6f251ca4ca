lineup:
  T: [1]
  V: [6, 17, 7, 3]
  M: [10, 13, 11, 12]
  S: [15, 16]
effort: 7
effort_points: {T: 2, V: 7, S: 1}
home_points: {V: 10}
penalties: [10, 15, 16]
bench: [18, 5, 14, 2]
training: [6]

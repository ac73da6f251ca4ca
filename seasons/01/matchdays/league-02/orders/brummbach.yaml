lineup:
  T: [1]
  V: [3, 4, 5, 6]
  M: [9, 10, 11, 12]
  S: [15, 16]
effort: 1
effort_points: {T: 1}
home_points: {V: 2, S: 8}
penalties: [9, 3, 15]
bench: [7, 17, 8, 18]
training: [19]

lineup:
  T: [1]
  V: [3, 5, 4, 6]
  M: [11, 9, 10, 12]
  S: [15, 16]
effort: 5
effort_points: {T: 1, V: 5, M: 1}
home_points: {V: 8, S: 2}
penalties: [3, 15, 11]
bench: [7, 13, 17, 8]
training: [5]

lineup:
  T: [1]
  V: [3, 4, 6]
  M: [9, 12, 10, 11]
  S: [15, 17, 16]
effort: 5
effort_points: {T: 2, V: 4, M: 1}
home_points: {V: 2, S: 8}
penalties: [9, 12, 3]
bench: [7, 13, 8, 18]
training: [17]

lineup:
  T: [1]
  V: [5, 4, 3]
  M: [9, 10, 12, 13, 11]
  S: [17, 16]
effort: 1
effort_points: {T: 1}
home_points: {V: 10}
penalties: [5, 9, 10]
bench: [15, 8, 18, 6]
training: [1]

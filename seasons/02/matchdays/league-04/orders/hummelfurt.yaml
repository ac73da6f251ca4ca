lineup:
  T: [1]
  V: [21, 5, 7, 4]
  M: [9, 10, 13, 12]
  S: [17, 16]
effort: 1
effort_points: {T: 1}
home_points: {V: 4, S: 6}
penalties: [9, 21, 5]
bench: [3, 8, 11, 18]
training: [7, 13]

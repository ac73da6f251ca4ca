lineup:
  T: [1]
  V: [21, 5, 7, 4]
  M: [9, 10, 12, 13]
  S: [17, 15]
effort: 6
effort_points: {T: 1, V: 6, S: 2}
home_points: {V: 7, S: 3}
penalties: [9, 10, 12]
bench: [8, 11, 18, 6]
training: [12]

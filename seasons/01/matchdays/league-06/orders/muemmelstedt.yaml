lineup:
  T: [2]
  V: [4, 5, 7]
  M: [9, 10, 11, 13, 12]
  S: [16, 15]
effort: 9
effort_points: {T: 2, V: 8, M: 3}
home_points: {V: 1, S: 9}
penalties: [16, 9, 15]
bench: [17, 8, 18, 14]
training: [16]

lineup:
  T: [1]
  V: [4, 6, 7]
  M: [9, 10, 13, 11]
  S: [16, 17, 15]
effort: 6
effort_points: {T: 2, V: 1, M: 6}
home_points: {S: 10}
penalties: [9, 16, 17]
bench: [12, 18, 5, 14]
training: [16]

lineup:
  T: [1]
  V: [4, 5, 6, 3]
  M: [12, 13, 10, 14]
  S: [16, 17]
effort: 4
effort_points: {T: 1, V: 5}
home_points: {S: 10}
penalties: [4, 5, 6]
bench: [18, 22, 19, 20]
training: [17]

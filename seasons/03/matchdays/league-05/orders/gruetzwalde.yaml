lineup:
  T: [1]
  V: [4, 5, 6]
  M: [12, 13, 10, 14]
  S: [15, 16, 17]
effort: 5
effort_points: {T: 2, M: 5}
home_points: {S: 10}
penalties: [4, 5, 6]
bench: [3, 18, 22, 19]
training: [14]

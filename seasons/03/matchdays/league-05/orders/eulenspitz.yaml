lineup:
  T: [1]
  V: [3, 4, 5, 6]
  M: [11, 13, 22, 7]
  S: [15, 17]
effort: 6
effort_points: {T: 2, S: 7}
home_points: {S: 10}
penalties: [3, 4, 5]
bench: [9, 16, 18, 8]
training: [17]

lineup:
  T: [1]
  V: [3, 5, 6]
  M: [9, 10, 11, 12, 13]
  S: [15, 16]
effort: 3
effort_points: {M: 4}
home_points: {S: 10}
penalties: [9, 3, 15]
bench: [17, 7, 8, 18]
training: [17]

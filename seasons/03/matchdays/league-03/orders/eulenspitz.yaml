lineup:
  T: [2]
  V: [4, 5, 6]
  M: [11, 13, 22, 7, 9]
  S: [15, 17]
effort: 1
effort_points: {S: 1}
home_points: {V: 10}
penalties: [4, 5, 11]
bench: [16, 18, 8, 14]
training: [22]

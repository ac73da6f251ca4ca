lineup:
  T: [1]
  V: [4, 5, 6]
  M: [12, 13, 9, 10]
  S: [15, 16, 17]
effort: 2
effort_points: {T: 2, S: 1}
home_points: {M: 9, S: 1}
penalties: [4, 5, 6]
bench: [3, 14, 18, 22]
training: [14]

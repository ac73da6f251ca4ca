lineup:
  T: [1]
  V: [3, 5, 8]
  M: [11, 13, 22, 9, 12]
  S: [15, 17]
effort: 4
effort_points: {T: 2, S: 4}
home_points: {V: 4, M: 6}
penalties: [3, 5, 11]
bench: [16, 18, 10, 14]
training: [4]

lineup:
  T: [1]
  V: [3, 4, 5, 6]
  M: [11, 13, 9, 12]
  S: [15, 17]
effort: 8
effort_points: {T: 2, M: 8, S: 2}
home_points: {S: 10}
penalties: [11, 15, 3]
bench: [16, 8, 18, 10]

lineup:
  T: [2]
  V: [3, 4, 6, 8]
  M: [10, 11, 13]
  S: [15, 17, 16]
effort: 5
effort_points: {M: 2, S: 5}
home_points: {M: 8, S: 2}
penalties: [3, 4, 6]
bench: [1, 18, 7, 5]

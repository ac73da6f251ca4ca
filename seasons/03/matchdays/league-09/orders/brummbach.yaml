lineup:
  T: [1]
  V: [3, 6, 12]
  M: [10, 11, 13, 21]
  S: [15, 17, 16]
effort: 7
effort_points: {T: 1, V: 7, S: 2}
home_points: {M: 2, S: 8}
penalties: [3, 6, 10]
bench: [18, 14, 19, 20]

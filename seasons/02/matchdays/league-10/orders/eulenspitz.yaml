lineup:
  T: [1]
  V: [3, 5, 8]
  M: [11, 13, 22, 12]
  S: [15, 17, 16]
effort: 5
effort_points: {T: 1, V: 4, M: 2}
home_points: {V: 9, M: 1}
penalties: [3, 5, 11]
bench: [18, 10, 14, 7]

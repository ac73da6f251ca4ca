lineup:
  T: [1]
  V: [3, 6, 4, 7]
  M: [12, 10, 21, 11]
  S: [16, 17]
effort: 6
effort_points: {T: 1, M: 8}
home_points: {S: 10}
penalties: [3, 12, 6]
bench: [13, 18, 14, 5]

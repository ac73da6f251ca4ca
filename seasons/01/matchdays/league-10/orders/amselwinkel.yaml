lineup:
  T: [1]
  V: [3, 5, 7, 8]
  M: [9, 12, 13, 11]
  S: [17, 15]
effort: 7
effort_points: {S: 10}
home_points: {V: 6, M: 4}
penalties: [9, 12, 17]
bench: [16, 18, 14, 20]

lineup:
  T: [90]
  V: [5, 7, 21]
  M: [9, 10, 12, 13]
  S: [17, 16, 18]
effort: 5
effort_points: {M: 7}
home_points: {V: 1, M: 9}
penalties: [5, 7, 9]
bench: [8, 14, 15, 4]
offer: [2]

lineup:
  T: [1]
  V: [3, 5, 4, 8]
  M: [13, 9, 12, 10]
  S: [15, 17]
effort: 4
effort_points: {V: 6}
home_points: {V: 10}
penalties: [3, 5, 15]
bench: [16, 18, 14, 7]
training: [13]

lineup:
  T: [1]
  V: [3, 6, 8, 11]
  M: [10, 12, 21, 9]
  S: [15, 16]
effort: 2
effort_points: {S: 3}
home_points: {V: 10}
penalties: [3, 6, 8]
bench: [13, 17, 18, 4]
training: [21]

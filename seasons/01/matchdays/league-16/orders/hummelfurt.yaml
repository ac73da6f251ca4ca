lineup:
  T: [1]
  V: [21, 3, 4, 6, 7]
  M: [9, 12, 13]
  S: [15, 17]
effort: 5
effort_points: {T: 2, V: 5}
home_points: {S: 10}
penalties: [9, 21, 12]
bench: [11, 8, 18, 14]
training: [5]

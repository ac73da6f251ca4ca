lineup:
  T: [1]
  V: [3, 6, 21]
  M: [9, 13, 11, 14, 12]
  S: [16, 17]
effort: 7
effort_points: {T: 2, V: 8}
home_points: {S: 10}
penalties: [3, 6, 9]
bench: [4, 15, 18, 19]
training: [14]

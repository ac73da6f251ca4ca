lineup:
  T: [1]
  V: [4, 3, 6, 7]
  M: [9, 11, 13]
  S: [15, 16, 17]
effort: 6
effort_points: {T: 2, V: 7}
home_points: {V: 10}
penalties: [9, 15, 16]
bench: [12, 8, 18, 14]
training: [4]

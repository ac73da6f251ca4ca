lineup:
  T: [1]
  V: [21, 3, 4]
  M: [9, 10, 12, 13, 11]
  S: [15, 16]
effort: 5
effort_points: {T: 2, V: 5}
home_points: {S: 10}
penalties: [21, 9, 10]
bench: [5, 6, 7, 17]
training: [21, 9]

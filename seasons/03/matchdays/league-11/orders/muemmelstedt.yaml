lineup:
  T: [2]
  V: [3, 5, 6, 21]
  M: [9, 13, 14, 10]
  S: [16, 17]
effort: 3
effort_points: {T: 1, V: 1, S: 2}
home_points: {M: 9, S: 1}
penalties: [3, 5, 6]
bench: [8, 12, 22, 4]
training: [22]

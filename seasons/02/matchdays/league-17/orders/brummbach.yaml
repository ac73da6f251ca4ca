lineup:
  T: [2]
  V: [3, 5, 7, 18]
  M: [10, 11, 13, 21]
  S: [15, 17]
effort: 9
effort_points: {T: 1, V: 7, S: 5}
home_points: {V: 1, M: 9}
penalties: [3, 10, 11]
bench: [14, 19, 20, 22]
training: [21]

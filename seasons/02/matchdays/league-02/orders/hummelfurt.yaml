lineup:
  T: [1]
  V: [21, 5, 4]
  M: [9, 10, 12, 13, 11]
  S: [17, 15]
effort: 5
effort_points: {T: 2, S: 5}
home_points: {M: 1, S: 9}
penalties: [9, 21, 5]
bench: [7, 3, 8, 18]
training: [22]

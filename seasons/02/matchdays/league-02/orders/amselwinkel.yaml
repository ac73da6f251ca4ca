lineup:
  T: [19]
  V: [5, 6, 3, 7]
  M: [10, 12, 13, 21]
  S: [17, 15]
effort: 5
effort_points: {T: 2, V: 5}
home_points: {M: 10}
penalties: [5, 6, 10]
bench: [9, 11, 4, 18]
training: [22, 12]

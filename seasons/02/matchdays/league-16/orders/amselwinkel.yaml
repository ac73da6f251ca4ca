lineup:
  T: [1]
  V: [6, 7, 18]
  M: [10, 13, 21, 9, 11]
  S: [17, 15]
effort: 7
effort_points: {T: 1, V: 9}
home_points: {S: 10}
penalties: [6, 10, 13]
bench: [4, 14, 16, 8]
training: [10]

lineup:
  T: [1]
  V: [5, 21, 4]
  M: [9, 10, 12, 13]
  S: [17, 16, 15]
effort: 5
effort_points: {V: 7}
home_points: {V: 10}
penalties: [5, 9, 10]
bench: [3, 8, 11, 18]
training: [17]

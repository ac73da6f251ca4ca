lineup:
  T: [1]
  V: [5, 6, 7]
  M: [10, 12, 13, 20]
  S: [17, 18, 15]
effort: 7
effort_points: {S: 10}
home_points: {S: 10}
penalties: [5, 6, 10]
bench: [9, 22, 4, 11]
training: [21]

lineup:
  T: [1]
  V: [3, 5, 7]
  M: [8, 10, 12, 21]
  S: [17, 18, 15]
effort: 7
effort_points: {S: 10}
home_points: {V: 3, M: 7}
penalties: [3, 5, 8]
bench: [11, 14, 4, 9]
training: [7]

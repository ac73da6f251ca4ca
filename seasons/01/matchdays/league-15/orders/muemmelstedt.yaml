lineup:
  T: [1]
  V: [3, 4, 6, 7]
  M: [9, 10, 11, 12]
  S: [17, 15]
effort: 8
effort_points: {S: 12}
home_points: {V: 10}
penalties: [3, 9, 17]
bench: [8, 18, 14, 19]
training: [5]

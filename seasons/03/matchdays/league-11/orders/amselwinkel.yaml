lineup:
  T: [1]
  V: [3, 5, 6]
  M: [8, 10, 12, 21]
  S: [17, 18, 15]
effort: 5
effort_points: {T: 2, V: 4, S: 1}
home_points: {V: 6, M: 4}
penalties: [3, 5, 6]
bench: [11, 14, 4, 9]
training: [1]

lineup:
  T: [1]
  V: [3, 4, 6]
  M: [19, 9, 10, 12, 13, 16]
  S: [15]
effort: 5
effort_points: {T: 2, M: 5}
home_points: {M: 10}
penalties: [19, 9, 3]
bench: [17, 8, 18, 14]
training: [12]

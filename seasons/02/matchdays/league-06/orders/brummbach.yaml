lineup:
  T: [1]
  V: [3, 5, 4]
  M: [9, 10, 11, 21, 12]
  S: [15, 16]
effort: 3
effort_points: {V: 2, S: 2}
home_points: {M: 1, S: 9}
penalties: [9, 10, 15]
bench: [17, 18, 14, 7]
training: [15]

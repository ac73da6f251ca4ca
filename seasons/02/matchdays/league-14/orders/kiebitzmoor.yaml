lineup:
  T: [1]
  V: [3, 6, 8, 4]
  M: [9, 21, 11, 13]
  S: [15, 16]
effort: 8
effort_points: {M: 12}
home_points: {V: 10}
penalties: [3, 6, 15]
bench: [17, 18, 7, 14]
training: [8]

lineup:
  T: [1]
  V: [3, 6, 16]
  M: [12, 10, 9, 21, 11, 13]
  S: [15]
effort: 6
effort_points: {T: 1, V: 8}
home_points: {M: 10}
penalties: [3, 12, 15]
bench: [17, 18, 4, 7]
training: [1]

lineup:
  T: [1]
  V: [3, 4, 5, 6, 7]
  M: [9, 11, 13]
  S: [15, 16]
effort: 8
effort_points: {T: 2, V: 10}
penalties: [9, 3, 15]
bench: [17, 8, 18, 14]
training: [12]

lineup:
  T: [1]
  V: [5, 4, 3]
  M: [12, 13, 9, 10, 11]
  S: [15, 16]
effort: 5
effort_points: {T: 2, M: 5}
penalties: [5, 15, 16]
bench: [17, 18, 14, 7]
training: [5]

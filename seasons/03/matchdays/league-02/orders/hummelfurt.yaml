lineup:
  T: [1]
  V: [5, 21, 7, 8]
  M: [10, 12, 13, 14]
  S: [17, 16]
effort: 5
effort_points: {T: 1, S: 6}
penalties: [5, 10, 12]
bench: [18, 15, 4, 19]
training: [4]

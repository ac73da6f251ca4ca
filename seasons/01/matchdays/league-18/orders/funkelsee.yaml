lineup:
  T: [1]
  V: [3, 6, 5]
  M: [11, 9, 10, 13, 12]
  S: [15, 16]
effort: 9
effort_points: {T: 2, V: 11}
penalties: [3, 6, 11]
bench: [7, 17, 8, 14]
training: [10]

lineup:
  T: [1]
  V: [4, 5, 6, 3]
  M: [12, 13, 24]
  S: [15, 16, 17]
effort: 8
effort_points: {T: 1, V: 5, S: 6}
penalties: [4, 5, 6]
bench: [10, 9, 14, 18]
training: [24]

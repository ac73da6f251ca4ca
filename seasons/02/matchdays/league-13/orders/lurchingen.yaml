lineup:
  T: [1]
  V: [4, 6, 3, 5]
  M: [9, 10, 13, 11]
  S: [15, 17]
effort: 5
effort_points: {M: 7}
penalties: [4, 9, 10]
bench: [12, 18, 14, 2]
training: [7]

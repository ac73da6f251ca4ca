lineup:
  T: [1]
  V: [21, 5, 7, 4]
  M: [9, 10, 12]
  S: [17, 16, 15]
effort: 9
effort_points: {M: 13}
penalties: [9, 10, 21]
bench: [3, 8, 11, 18]
training: [12]

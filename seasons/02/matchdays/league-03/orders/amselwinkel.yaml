lineup:
  T: [1]
  V: [3, 7, 4]
  M: [12, 10, 21, 9, 11]
  S: [17, 15]
effort: 4
effort_points: {M: 6}
penalties: [12, 10, 3]
bench: [18, 14, 16, 8]
training: [12]

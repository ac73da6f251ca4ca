lineup:
  T: [1]
  V: [3, 7, 11]
  M: [12, 10, 21, 9]
  S: [17, 15, 18]
effort: 6
effort_points: {V: 8, S: 1}
home_points: {S: 10}
penalties: [12, 10, 3]
bench: [14, 16, 8, 20]
training: [12]

lineup:
  T: [1]
  V: [5, 6, 3, 4]
  M: [9, 13, 12]
  S: [15, 16, 17]
effort: 8
effort_points: {V: 12}
home_points: {S: 10}
penalties: [15, 5, 6]
bench: [10, 11, 7, 8]
training: [12]

lineup:
  T: [1]
  V: [3, 8, 18]
  M: [10, 21, 11, 9, 13, 14]
  S: [15]
effort: 4
effort_points: {S: 6}
home_points: {S: 10}
penalties: [3, 8, 10]
bench: [5, 17, 19, 20]
offer: [2]

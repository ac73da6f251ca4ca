lineup:
  T: [1]
  V: [5, 7, 14]
  M: [10, 12, 13, 21]
  S: [17, 18, 15]
effort: 4
effort_points: {S: 6}
home_points: {S: 10}
penalties: [5, 10, 12]
bench: [9, 20, 22, 4]
training: [14]
statement: "Alles in den Sturm. Verteidigen können wir im Winter."

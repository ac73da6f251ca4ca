lineup:
  T: [2]
  V: [4, 12, 17, 8]
  M: [9, 10, 11, 13, 1]
  S: [15]
effort: 9
effort_points: {T: 2, M: 11}
penalties: [4, 9, 10]
bench: [5, 18, 19, 20]
training: [11, 16]
statement: "In Eulenspitz wird geflüstert, bei uns wird aufgeräumt."

lineup:
  T: [1]
  V: [4, 7, 6]
  M: [9, 10, 13, 22, 16, 17]
  S: [15]
effort: 6
effort_points: {M: 9}
penalties: [4, 7, 9]
bench: [2, 11, 18, 8]
statement: "Neue Spielklasse, altes Ziel: hoch und weit."

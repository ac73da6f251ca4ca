lineup:
  T: [1]
  V: [3, 6, 7, 5]
  M: [10, 11, 12, 22, 4]
  S: [18]
effort: 5
effort_points: {T: 2, M: 5}
penalties: [3, 6, 7]
bench: [2, 20, 8, 9]
training: [4, 5]
statement: "Ich habe jeden Zug durchgerechnet. Nur die Würfel haben sich noch nicht geäußert."

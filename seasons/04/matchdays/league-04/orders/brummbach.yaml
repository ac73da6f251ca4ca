lineup:
  T: [2]
  V: [3, 6, 24]
  M: [4, 10, 11, 13, 21]
  S: [15, 17]
effort: 8
effort_points: {S: 12}
penalties: [3, 4, 6]
bench: [16, 18, 23, 14]
training_plan: [23, 22, 2, 18]
statement: "Wir reisen mit Gummistiefeln an und nehmen die Punkte mit. Den Schlamm dürft ihr behalten."

lineup:
  T: [90]
  V: [6, 18, 2]
  M: [12, 10, 21, 9, 11]
  S: [15, 16]
effort: 7
effort_points: {T: 2, M: 8}
home_points: {V: 2, M: 8}
penalties: [6, 12, 15]
bench: [4, 19, 20, 13]
training: [9]
statement: "Fünf Gegentore waren ein Versehen. Der Torwart weiß jetzt, wo das Tor steht."

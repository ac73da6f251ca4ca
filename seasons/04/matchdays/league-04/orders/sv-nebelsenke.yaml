lineup:
  T: [1]
  V: [3, 5, 7]
  M: [19, 9, 10, 11, 12]
  S: [16, 17]
effort: 6
effort_points: {T: 2, M: 7}
home_points: {M: 10}
penalties: [19, 3, 9]
bench: [13, 8, 18, 14]
training_plan: [5, 15, 13, 4]
statement: "Ab heute wird nach Plan trainiert. In drei Jahren spricht man von dieser Jugend."

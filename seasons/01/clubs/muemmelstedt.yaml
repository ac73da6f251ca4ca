name: Viktoria Mümmelstedt
manager: computer
colours: ['#7f1d1d', '#7dd3fc']
generated_names: true
players:
- {number: 1, name: Arne Kerbelpichler, positions: [T], strength: 6, age: 27, contract: 4}
- {number: 2, name: Tjark Wachtelleitner, positions: [T], strength: 3, age: 22, contract: 3}
- {number: 3, name: Edgar Wachtelgärtner, positions: [V], strength: 6, age: 21, contract: 3}
- {number: 4, name: Lennart Fliederstätter, positions: [V], strength: 5, age: 31, contract: 2}
- {number: 5, name: Enno Hafersteg, positions: [V], strength: 5, age: 24, contract: 1}
- {number: 6, name: Zeno Thymianlechner, positions: [V], strength: 5, age: 25, contract: 1}
- {number: 7, name: Ludger Zirbenfink, positions: [V], strength: 4, age: 33, contract: 4}
- {number: 8, name: Hanno Finkenhalter, positions: [V], strength: 3, age: 24, contract: 3}
- {number: 9, name: Fiete Wachtelmoser, positions: [M], strength: 7, age: 26, contract: 2}
- {number: 10, name: Ferdi Dohlenbeck, positions: [M], strength: 5, age: 28, contract: 3}
- {number: 11, name: Silas Drosselbeck, positions: [M], strength: 5, age: 26, contract: 4}
- {number: 12, name: Jannik Nelkenkötter, positions: [M], strength: 4, age: 32, contract: 2}
- {number: 13, name: Davor Auergrund, positions: [M], strength: 4, age: 19, contract: 3}
- {number: 14, name: Amir Malvenwald, positions: [M], strength: 2, age: 23, contract: 4}
- {number: 15, name: Vinzent Buchenbauer, positions: [S], strength: 6, age: 30, contract: 2}
- {number: 16, name: Wenzel Schilfpichler, positions: [S], strength: 5, age: 18, contract: 1}
- {number: 17, name: Pavel Eibenschmied, positions: [S], strength: 4, age: 20, contract: 2}
- {number: 18, name: Fiete Dohlenrath, positions: [S], strength: 3, age: 29, contract: 1}

name: Union Hummelfurt
manager: Libero_a_D
colours: ['#facc15', '#18181b']
generated_names: true
players:
- {number: 1, name: Theo Dachsanger, positions: [T], strength: 6, age: 27, contract: 3}
- {number: 2, name: Gregor Roggenmaier, positions: [T], strength: 3, age: 25, contract: 1}
- {number: 3, name: Amir Dinkelsteg, positions: [V], strength: 6, age: 32, contract: 4}
- {number: 4, name: Lorenz Distelsteg, positions: [V], strength: 5, age: 29, contract: 1}
- {number: 5, name: Zeno Wachtelleitner, positions: [V], strength: 5, age: 26, contract: 1}
- {number: 6, name: Wenzel Kiebitzegger, positions: [V], strength: 5, age: 33, contract: 3}
- {number: 7, name: Leander Schilfpichler, positions: [V], strength: 4, age: 18, contract: 2}
- {number: 8, name: Emre Eibenlechner, positions: [V], strength: 3, age: 24, contract: 4}
- {number: 9, name: Cornel Malvenröder, positions: [M], strength: 7, age: 24, contract: 1}
- {number: 10, name: Nando Falkenpichler, positions: [M], strength: 5, age: 20, contract: 3}
- {number: 11, name: Arvid Wachtelschmied, positions: [M], strength: 5, age: 31, contract: 2}
- {number: 12, name: Sönke Hirsehauser, positions: [M], strength: 4, age: 22, contract: 2}
- {number: 13, name: Anselm Kresselechner, positions: [M], strength: 4, age: 19, contract: 4}
- {number: 14, name: Hugo Dachsfink, positions: [M], strength: 2, age: 23, contract: 2}
- {number: 15, name: Kilian Grillenkötter, positions: [S], strength: 6, age: 30, contract: 3}
- {number: 16, name: Marek Roggenhorst, positions: [S], strength: 5, age: 28, contract: 2}
- {number: 17, name: Alois Wieseldahl, positions: [S], strength: 4, age: 26, contract: 4}
- {number: 18, name: Finn Haselsteg, positions: [S], strength: 3, age: 21, contract: 3}

name: TuS Lurchingen
manager: Kopfballungeheuer
colours: ['#15803d', '#ffffff']
generated_names: true
players:
- {number: 1, name: Ruben Flachsgrund, positions: [T], strength: 6, age: 27, contract: 2}
- {number: 2, name: Alois Binsenhagen, positions: [T], strength: 3, age: 30, contract: 1}
- {number: 3, name: Theo Distelgärtner, positions: [V], strength: 6, age: 31, contract: 4}
- {number: 4, name: Nando Rabenmoser, positions: [V], strength: 5, age: 24, contract: 2}
- {number: 5, name: Veit Dohlenkötter, positions: [V], strength: 5, age: 33, contract: 2}
- {number: 6, name: Emre Haselschmied, positions: [V], strength: 5, age: 26, contract: 2}
- {number: 7, name: Oskar Wieselwirt, positions: [V], strength: 4, age: 24, contract: 4}
- {number: 8, name: Tjark Flachshorst, positions: [V], strength: 3, age: 32, contract: 1}
- {number: 9, name: Emre Luchsthaler, positions: [M], strength: 7, age: 21, contract: 3}
- {number: 10, name: Bent Haferbauer, positions: [M], strength: 5, age: 22, contract: 3}
- {number: 11, name: Jasper Nelkensteg, positions: [M], strength: 5, age: 29, contract: 4}
- {number: 12, name: Hendrik Lerchenfink, positions: [M], strength: 4, age: 28, contract: 1}
- {number: 13, name: Quentin Lindenbeck, positions: [M], strength: 4, age: 25, contract: 2}
- {number: 14, name: Oskar Iltisstätter, positions: [M], strength: 2, age: 26, contract: 3}
- {number: 15, name: Veit Unkenbühl, positions: [S], strength: 6, age: 23, contract: 3}
- {number: 16, name: Amir Nelkenleitner, positions: [S], strength: 5, age: 20, contract: 3}
- {number: 17, name: Erik Falkenbühl, positions: [S], strength: 4, age: 18, contract: 1}
- {number: 18, name: Alois Ampfergraf, positions: [S], strength: 3, age: 19, contract: 4}

name: FC Amselwinkel
manager: Grätschenkönig
colours: ['#b3202c', '#ffffff']
generated_names: true
players:
- {number: 1, name: Elias Mispelrath, positions: [T], strength: 6, age: 29, contract: 1}
- {number: 2, name: Arne Binsensteg, positions: [T], strength: 3, age: 19, contract: 2}
- {number: 3, name: Torben Mispelhuber, positions: [V], strength: 6, age: 26, contract: 2}
- {number: 4, name: Gustav Falkenzeller, positions: [V], strength: 5, age: 30, contract: 3}
- {number: 5, name: Bastian Meisenröder, positions: [V], strength: 5, age: 24, contract: 1}
- {number: 6, name: Gustav Quittenfink, positions: [V], strength: 5, age: 23, contract: 4}
- {number: 7, name: Kalle Unkenegger, positions: [V], strength: 4, age: 26, contract: 3}
- {number: 8, name: Theo Kressehalter, positions: [V], strength: 3, age: 31, contract: 2}
- {number: 9, name: Milan Zandermoser, positions: [M], strength: 7, age: 32, contract: 2}
- {number: 10, name: Urs Elsterhorst, positions: [M], strength: 5, age: 24, contract: 3}
- {number: 11, name: Amir Zeisigthaler, positions: [M], strength: 5, age: 28, contract: 4}
- {number: 12, name: Joris Mispelzeller, positions: [M], strength: 4, age: 18, contract: 4}
- {number: 13, name: Benno Mohnbühl, positions: [M], strength: 4, age: 21, contract: 3}
- {number: 14, name: Benno Fencheldahl, positions: [M], strength: 2, age: 25, contract: 4}
- {number: 15, name: Konrad Falkenschmied, positions: [S], strength: 6, age: 27, contract: 1}
- {number: 16, name: Finn Meisenlechner, positions: [S], strength: 5, age: 33, contract: 2}
- {number: 17, name: Benno Wachtelreuter, positions: [S], strength: 4, age: 20, contract: 3}
- {number: 18, name: Hanno Iltiswald, positions: [S], strength: 3, age: 22, contract: 1}

name: SC Grützwalde
manager: Bananenflanke
colours: ['#c2410c', '#1c1917']
generated_names: true
players:
- {number: 1, name: Ferdi Roggengraf, positions: [T], strength: 6, age: 30, contract: 1}
- {number: 2, name: Tarek Rabenkötter, positions: [T], strength: 3, age: 22, contract: 2}
- {number: 3, name: Noah Meisensteg, positions: [V], strength: 6, age: 29, contract: 1}
- {number: 4, name: Milan Auerhagen, positions: [V], strength: 5, age: 26, contract: 2}
- {number: 5, name: Arvid Hopfenthaler, positions: [V], strength: 5, age: 19, contract: 1}
- {number: 6, name: Ferdi Mispelgraf, positions: [V], strength: 5, age: 20, contract: 3}
- {number: 7, name: Gero Pappelbrink, positions: [V], strength: 4, age: 33, contract: 3}
- {number: 8, name: Gustav Mispelwald, positions: [V], strength: 3, age: 31, contract: 4}
- {number: 9, name: Edgar Eibenwirt, positions: [M], strength: 7, age: 28, contract: 1}
- {number: 10, name: Fridolin Drosselmaier, positions: [M], strength: 5, age: 27, contract: 2}
- {number: 11, name: Ingo Reiheranger, positions: [M], strength: 5, age: 32, contract: 3}
- {number: 12, name: Erik Haferrath, positions: [M], strength: 4, age: 25, contract: 4}
- {number: 13, name: Arvid Iltiswald, positions: [M], strength: 4, age: 24, contract: 3}
- {number: 14, name: Arvid Sperberhagen, positions: [M], strength: 2, age: 21, contract: 4}
- {number: 15, name: Hugo Quittenbeck, positions: [S], strength: 6, age: 24, contract: 2}
- {number: 16, name: Fridolin Hirsesteg, positions: [S], strength: 5, age: 23, contract: 2}
- {number: 17, name: Hendrik Kümmelhain, positions: [S], strength: 4, age: 26, contract: 4}
- {number: 18, name: Caspar Zirbenthaler, positions: [S], strength: 3, age: 18, contract: 3}

name: VfB Funkelsee
manager: Rasenschach
colours: ['#0e7490', '#fef3c7']
generated_names: true
players:
- {number: 1, name: Quentin Salbeipichler, positions: [T], strength: 6, age: 32, contract: 4}
- {number: 2, name: Rafael Thymianegger, positions: [T], strength: 3, age: 29, contract: 2}
- {number: 3, name: Ferdi Salbeihain, positions: [V], strength: 6, age: 18, contract: 1}
- {number: 4, name: Linus Hopfenwirt, positions: [V], strength: 5, age: 23, contract: 1}
- {number: 5, name: Kalle Dachswald, positions: [V], strength: 5, age: 26, contract: 3}
- {number: 6, name: Anselm Elsterleitner, positions: [V], strength: 5, age: 19, contract: 1}
- {number: 7, name: Linus Fuchsgraf, positions: [V], strength: 4, age: 31, contract: 1}
- {number: 8, name: Tarek Fliedersteg, positions: [V], strength: 3, age: 30, contract: 3}
- {number: 9, name: Fridolin Falkenbühl, positions: [M], strength: 7, age: 28, contract: 2}
- {number: 10, name: Mattis Distelacker, positions: [M], strength: 5, age: 24, contract: 3}
- {number: 11, name: Benno Malvenwald, positions: [M], strength: 5, age: 21, contract: 4}
- {number: 12, name: Veit Espenbauer, positions: [M], strength: 4, age: 25, contract: 2}
- {number: 13, name: Caspar Minzmaier, positions: [M], strength: 4, age: 22, contract: 3}
- {number: 14, name: Milan Malvenacker, positions: [M], strength: 2, age: 27, contract: 4}
- {number: 15, name: Fiete Meisengrund, positions: [S], strength: 6, age: 24, contract: 2}
- {number: 16, name: Noah Elsterbühl, positions: [S], strength: 5, age: 26, contract: 2}
- {number: 17, name: Bent Grillenmaier, positions: [S], strength: 4, age: 33, contract: 3}
- {number: 18, name: Luka Zanderthaler, positions: [S], strength: 3, age: 20, contract: 4}

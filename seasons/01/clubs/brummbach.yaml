name: SV Brummbach
manager: Flankenfee
colours: ['#14532d', '#f4d35e']
generated_names: true
players:
- {number: 1, name: Mattis Spechtgärtner, positions: [T], strength: 6, age: 30, contract: 1}
- {number: 2, name: Egon Minzwald, positions: [T], strength: 3, age: 19, contract: 1}
- {number: 3, name: Elias Kiebitzmoser, positions: [V], strength: 6, age: 24, contract: 1}
- {number: 4, name: Linus Thymiangärtner, positions: [V], strength: 5, age: 31, contract: 3}
- {number: 5, name: Malte Falkenegger, positions: [V], strength: 5, age: 28, contract: 3}
- {number: 6, name: Lennart Dohlenpichler, positions: [V], strength: 5, age: 18, contract: 2}
- {number: 7, name: Fridolin Kiebitzlechner, positions: [V], strength: 4, age: 32, contract: 3}
- {number: 8, name: Jannik Rabenhorst, positions: [V], strength: 3, age: 33, contract: 3}
- {number: 9, name: Sönke Luchszeller, positions: [M], strength: 7, age: 25, contract: 2}
- {number: 10, name: Tammo Meisenleitner, positions: [M], strength: 5, age: 22, contract: 4}
- {number: 11, name: Gustav Haferbeck, positions: [M], strength: 5, age: 24, contract: 1}
- {number: 12, name: Joris Kiebitzbühl, positions: [M], strength: 4, age: 27, contract: 4}
- {number: 13, name: Nando Erlenzeller, positions: [M], strength: 4, age: 26, contract: 4}
- {number: 14, name: Jost Dachsbühl, positions: [M], strength: 2, age: 21, contract: 2}
- {number: 15, name: Malte Espengrund, positions: [S], strength: 6, age: 23, contract: 3}
- {number: 16, name: Anselm Fenchelthaler, positions: [S], strength: 5, age: 29, contract: 2}
- {number: 17, name: Zeno Ampferegger, positions: [S], strength: 4, age: 26, contract: 4}
- {number: 18, name: Kalle Quittenhorst, positions: [S], strength: 3, age: 20, contract: 2}

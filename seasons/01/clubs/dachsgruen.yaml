name: TSV Dachsgrün
manager: Doppelpassant
colours: ['#1d3f8f', '#ffffff']
generated_names: true
players:
- {number: 1, name: Tarek Holleregger, positions: [T], strength: 6, age: 32, contract: 2}
- {number: 2, name: Oskar Hirsemoser, positions: [T], strength: 3, age: 27, contract: 1}
- {number: 3, name: Kilian Kauzzeller, positions: [V], strength: 6, age: 24, contract: 3}
- {number: 4, name: Darius Distelhorst, positions: [V], strength: 5, age: 22, contract: 4}
- {number: 5, name: Hanno Gerstenbauer, positions: [V], strength: 5, age: 30, contract: 2}
- {number: 6, name: Aaron Iltiswirt, positions: [V], strength: 5, age: 24, contract: 2}
- {number: 7, name: Erik Gerstenegger, positions: [V], strength: 4, age: 28, contract: 1}
- {number: 8, name: Quentin Meisenanger, positions: [V], strength: 3, age: 23, contract: 3}
- {number: 9, name: Zeno Fliederzeller, positions: [M], strength: 7, age: 19, contract: 1}
- {number: 10, name: Linus Eibenhagen, positions: [M], strength: 5, age: 20, contract: 2}
- {number: 11, name: Kilian Eibenröder, positions: [M], strength: 5, age: 26, contract: 4}
- {number: 12, name: Ingo Haferstätter, positions: [M], strength: 4, age: 31, contract: 3}
- {number: 13, name: Torben Schilfgraf, positions: [M], strength: 4, age: 25, contract: 3}
- {number: 14, name: Levin Hummelleitner, positions: [M], strength: 2, age: 29, contract: 4}
- {number: 15, name: Davor Mohnleitner, positions: [S], strength: 6, age: 18, contract: 2}
- {number: 16, name: Quentin Kümmelleitner, positions: [S], strength: 5, age: 26, contract: 4}
- {number: 17, name: Bastian Spechtegger, positions: [S], strength: 4, age: 21, contract: 3}
- {number: 18, name: Wenzel Dinkelfink, positions: [S], strength: 3, age: 33, contract: 1}

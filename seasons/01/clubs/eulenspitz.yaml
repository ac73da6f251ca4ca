name: Eintracht Eulenspitz
manager: Pfostenflüsterer
colours: ['#18181b', '#e11d48']
generated_names: true
players:
- {number: 1, name: Luka Spechtsteg, positions: [T], strength: 6, age: 31, contract: 4}
- {number: 2, name: Fiete Roggengärtner, positions: [T], strength: 3, age: 23, contract: 2}
- {number: 3, name: Deniz Eibenbeck, positions: [V], strength: 6, age: 21, contract: 4}
- {number: 4, name: Wenzel Fliederstätter, positions: [V], strength: 5, age: 25, contract: 4}
- {number: 5, name: Ingo Kranichlechner, positions: [V], strength: 5, age: 22, contract: 1}
- {number: 6, name: Ingo Unkenschmied, positions: [V], strength: 5, age: 26, contract: 2}
- {number: 7, name: Kilian Kiebitzbühl, positions: [V], strength: 4, age: 32, contract: 2}
- {number: 8, name: Adrian Hirsemaier, positions: [V], strength: 3, age: 27, contract: 3}
- {number: 9, name: Jasper Hopfenröder, positions: [M], strength: 7, age: 30, contract: 4}
- {number: 10, name: Balduin Möwenthaler, positions: [M], strength: 5, age: 33, contract: 3}
- {number: 11, name: Finn Weidenpichler, positions: [M], strength: 5, age: 20, contract: 3}
- {number: 12, name: Lorenz Zeisiggraf, positions: [M], strength: 4, age: 29, contract: 3}
- {number: 13, name: Enno Unkenhagen, positions: [M], strength: 4, age: 24, contract: 1}
- {number: 14, name: Lennart Dohlenstätter, positions: [M], strength: 2, age: 24, contract: 2}
- {number: 15, name: Quentin Meisenhalter, positions: [S], strength: 6, age: 19, contract: 2}
- {number: 16, name: Torben Wachtelschmied, positions: [S], strength: 5, age: 28, contract: 3}
- {number: 17, name: Fridolin Nelkenegger, positions: [S], strength: 4, age: 26, contract: 1}
- {number: 18, name: Gustav Ampferanger, positions: [S], strength: 3, age: 18, contract: 1}

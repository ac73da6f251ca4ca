name: Fortuna Kiebitzmoor
manager: Tunnelblick
colours: ['#6b21a8', '#ffffff']
generated_names: true
players:
- {number: 1, name: Anselm Kauzegger, positions: [T], strength: 6, age: 24, contract: 2}
- {number: 2, name: Davor Minzrath, positions: [T], strength: 3, age: 18, contract: 3}
- {number: 3, name: Jost Zandermaier, positions: [V], strength: 6, age: 19, contract: 2}
- {number: 4, name: Torben Amselhalter, positions: [V], strength: 5, age: 32, contract: 2}
- {number: 5, name: Aaron Zirbenhorst, positions: [V], strength: 5, age: 33, contract: 1}
- {number: 6, name: Gero Kressebühl, positions: [V], strength: 5, age: 26, contract: 4}
- {number: 7, name: Rasmus Eibenacker, positions: [V], strength: 4, age: 30, contract: 4}
- {number: 8, name: Noah Pappelhauser, positions: [V], strength: 3, age: 31, contract: 1}
- {number: 9, name: Tammo Haselzeller, positions: [M], strength: 7, age: 28, contract: 4}
- {number: 10, name: Sami Nelkenlechner, positions: [M], strength: 5, age: 26, contract: 3}
- {number: 11, name: Pavel Erlenhagen, positions: [M], strength: 5, age: 27, contract: 2}
- {number: 12, name: Mattis Binsenthaler, positions: [M], strength: 4, age: 22, contract: 1}
- {number: 13, name: Gero Thymianrath, positions: [M], strength: 4, age: 23, contract: 1}
- {number: 14, name: Vinzent Fuchshorst, positions: [M], strength: 2, age: 24, contract: 3}
- {number: 15, name: Jasper Hollergärtner, positions: [S], strength: 6, age: 21, contract: 3}
- {number: 16, name: Jost Eibenwirt, positions: [S], strength: 5, age: 25, contract: 2}
- {number: 17, name: Mattis Wieselmoser, positions: [S], strength: 4, age: 29, contract: 3}
- {number: 18, name: Sami Finkenhorst, positions: [S], strength: 3, age: 20, contract: 4}

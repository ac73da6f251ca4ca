name: Thekenelf Schunkelrode
colours: ['#92400e', '#fde68a']
amateur: true
players:
- {number: 1, name: Ruben Lindenacker, positions: [T], strength: 6, age: 22}
- {number: 2, name: Silas Kresseanger, positions: [T], strength: 3, age: 32}
- {number: 3, name: Vinzent Schilfsteg, positions: [V], strength: 6, age: 27}
- {number: 4, name: Quentin Dachspichler, positions: [V], strength: 5, age: 19}
- {number: 5, name: Silas Pappelreuter, positions: [V], strength: 5, age: 31}
- {number: 6, name: Fiete Hummelhain, positions: [V], strength: 5, age: 24}
- {number: 7, name: Emre Kiebitzwirt, positions: [V], strength: 4, age: 23}
- {number: 8, name: Hugo Kauzhagen, positions: [V], strength: 3, age: 26}
- {number: 9, name: Otmar Flachsgärtner, positions: [M], strength: 7, age: 28}
- {number: 10, name: Joris Salbeihauser, positions: [M], strength: 5, age: 20}
- {number: 11, name: Quentin Meisenzeller, positions: [M], strength: 5, age: 29}
- {number: 12, name: Darius Hechtstätter, positions: [M], strength: 4, age: 24}
- {number: 13, name: Arvid Luchskötter, positions: [M], strength: 4, age: 26}
- {number: 14, name: Marek Binsenmaier, positions: [M], strength: 2, age: 21}
- {number: 15, name: Kilian Auersteg, positions: [S], strength: 6, age: 33}
- {number: 16, name: Magnus Eibenbeck, positions: [S], strength: 5, age: 25}
- {number: 17, name: Elias Distelanger, positions: [S], strength: 4, age: 18}
- {number: 18, name: Deniz Fuchsstätter, positions: [S], strength: 3, age: 30}

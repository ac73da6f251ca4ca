offer: [14]

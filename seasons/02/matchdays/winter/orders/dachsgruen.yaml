training: [6]
bids:
- {lot: 1, amount: 486000, contract: 1}
- {lot: 2, amount: 729000, contract: 1}
- {lot: 3, amount: 604000, contract: 1}
max_spend: 729000
max_players: 2

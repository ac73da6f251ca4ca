training: [10]
bids:
- {lot: 1, amount: 384000, contract: 1}
- {lot: 2, amount: 1568000, contract: 1}
max_spend: 1568000
max_players: 2

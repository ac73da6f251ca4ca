training: [5, 19]
bids:
- {lot: 1, amount: 326000, contract: 1}
max_spend: 326000
max_players: 2
